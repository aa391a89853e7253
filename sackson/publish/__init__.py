"""What leaves the workspace whole: a static site, TEI, and a print-and-play kit."""
