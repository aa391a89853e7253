VERSION = "0.1.0"
EDITION = f"sackson, an edition of Sid Sackson's diaries, version {VERSION}"
