name: probetape
description: Check MCP servers, or analyze their cassettes, and upload the findings to code scanning.
branding:
  icon: disc
  color: blue

inputs:
  command:
    description: '`check` starts the servers; `test` only runs their scenarios and sample calls; `analyze` reads their cassettes.'
    default: check
  config:
    description: The config file. The default is probetape.yaml, if it is there.
    default: ''
  args:
    description: More arguments, such as flags and a target. They are split at white space, and no shell reads them.
    default: ''
  against:
    description: >-
      A git commit in the checkout, such as HEAD^. The servers are then also compared with that commit's cassettes, and
      the changes for clients go into the job summary.
    default: ''
  against-args:
    description: More arguments for that comparison, such as `--fail-on never`.
    default: ''
  sarif-file:
    description: Where to write the SARIF report.
    default: probetape.sarif
  upload-sarif:
    description: 'Upload the SARIF report to code scanning. It needs the permission `security-events: write`.'
    default: 'true'
  category:
    description: Tells this upload apart from others of the same commit, such as other shards.
    default: probetape

outputs:
  exit-code:
    description: 0 for no findings, 1 for findings, and more when the run itself failed.
    value: ${{ steps.probetape.outputs.exit-code }}

runs:
  using: composite
  steps:
    # In a container job github.action_path is the host's path, and only the variable is the container's.
    - name: Read the Go version
      id: go
      shell: bash
      run: sed -n 's/^go \([0-9.]*\).*/version=\1/p' "$GITHUB_ACTION_PATH/go.mod" >>"$GITHUB_OUTPUT"

    - uses: actions/setup-go@v6
      with:
        go-version: ${{ steps.go.outputs.version }}
        cache: false

    - name: Build probetape
      shell: bash
      run: go -C "$GITHUB_ACTION_PATH" build -buildvcs=false -o "$RUNNER_TEMP/probetape/" ./cmd/probetape

    - name: Run probetape
      id: probetape
      shell: bash
      env:
        PROBETAPE_COMMAND: ${{ inputs.command }}
        PROBETAPE_CONFIG: ${{ inputs.config }}
        PROBETAPE_ARGS: ${{ inputs.args }}
        PROBETAPE_SARIF: ${{ inputs.sarif-file }}
      run: |
        words=("$PROBETAPE_COMMAND" --emit "sarif:$PROBETAPE_SARIF" --github-summary)
        if [ -n "$PROBETAPE_CONFIG" ]; then words+=(--config "$PROBETAPE_CONFIG"); fi
        read -r -d '' -a more <<<"$PROBETAPE_ARGS" || true
        rm -f -- "$PROBETAPE_SARIF"
        code=0
        "$RUNNER_TEMP/probetape/probetape" "${words[@]}" "${more[@]}" || code=$?
        echo "exit-code=$code" >>"$GITHUB_OUTPUT"
        if [ -s "$PROBETAPE_SARIF" ]; then echo "sarif=true" >>"$GITHUB_OUTPUT"; fi
        exit "$code"

    # The cassettes come from git, since `check` has just rewritten those of the working tree.
    - name: Compare with an earlier commit
      if: ${{ !cancelled() && inputs.against != '' && steps.probetape.outputs.exit-code != '' }}
      shell: bash
      env:
        PROBETAPE_COMMAND: ${{ inputs.command }}
        PROBETAPE_CONFIG: ${{ inputs.config }}
        PROBETAPE_AGAINST: ${{ inputs.against }}
        PROBETAPE_AGAINST_ARGS: ${{ inputs.against-args }}
      run: |
        words=(verify --against "$PROBETAPE_AGAINST" --github-summary)
        if [ "$PROBETAPE_COMMAND" = analyze ]; then words[0]='diff'; fi
        if [ -n "$PROBETAPE_CONFIG" ]; then words+=(--config "$PROBETAPE_CONFIG"); fi
        read -r -d '' -a more <<<"$PROBETAPE_AGAINST_ARGS" || true
        "$RUNNER_TEMP/probetape/probetape" "${words[@]}" "${more[@]}"

    # Findings fail the steps above, and that is when the upload matters most.
    - name: Upload SARIF
      if: ${{ always() && inputs.upload-sarif == 'true' && steps.probetape.outputs.sarif == 'true' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ inputs.sarif-file }}
        category: ${{ inputs.category }}
