"""Diary pages: what the edition says of them, and the transcriptions that a user imports."""
