#!/bin/sh
# Does what apis.md asks of its reader: saves the three files that it shows, in the working folder.
set -e
shown=$(dirname "$0")/../_api
cp "$shown/server.py" server.py
cp "$shown/settings.yml" docgen.yml
cp "$shown/page.md" content/index.md
