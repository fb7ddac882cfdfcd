"""Sets Questbook up and starts it. All that it needs is Python 3.11 or later.

python start.py              open the course in JupyterLab
python start.py test         run the tests
python start.py shell        open a shell that has `questbook` and the test tools, or run one command there
python start.py WORDS...     run `questbook WORDS...`
"""

import sys

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(f"Questbook needs Python 3.11 or later, and this is {found}. Get a newer one at python.org.")

    from questbook_setup.commands import main

    main(sys.argv[1:])
