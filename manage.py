#!/usr/bin/env python3
from clubs.site.cli import main

if __name__ == "__main__":
    main()
