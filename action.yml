name: Install docgen
description: Install docgen, the documentation generator that proves its examples, and put it on the PATH.

outputs:
  version:
    description: The version of docgen that was installed, such as 2.0.0.
    value: ${{ steps.install.outputs.version }}

# In a container, only the variable GITHUB_ACTION_PATH has the action's path. The context has the path on the host.
runs:
  using: composite
  steps:
    - id: locate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" locate'
      # In a composite action, these two have their values only under `env`. They are read before another action runs.
      env:
        DOCGEN_REPOSITORY: ${{ github.action_repository }}
        DOCGEN_REF: ${{ github.action_ref }}
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.locate.outputs.folder }}
        key: ${{ steps.locate.outputs.key }}
    - id: install
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" install'
      env:
        DOCGEN_REPOSITORY: ${{ steps.locate.outputs.repository }}
        DOCGEN_REF: ${{ steps.locate.outputs.ref }}
    # It is saved at once, so that a job whose examples fail need not install docgen again.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.locate.outputs.folder }}
        key: ${{ steps.locate.outputs.key }}
