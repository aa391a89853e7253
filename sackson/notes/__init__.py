"""Notes: W3C Web Annotations on the words of a page, on a rule set, or on a position."""
