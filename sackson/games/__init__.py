"""Rule sets, and the families of machinery that they configure."""
