from sackson.cli import main

raise SystemExit(main())
