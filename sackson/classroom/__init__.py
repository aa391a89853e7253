"""A class in one hour: the workbench without code, votes on an ambiguity, shared boards, and notes for the teacher."""
