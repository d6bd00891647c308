#!/usr/bin/env python
from boardtime.cli import main

if __name__ == "__main__":
    main()
