name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: screen-at-failure
          path: build/failure.png
          if-no-files-found: ignore

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends desktop-file-utils fonts-noto-cjk libglib2.0-bin shared-mime-info strace xdotool xvfb
      - run: python run.py test
      - run: pip install --editable ".[build,dev]"
      - run: python -m tools.release.notices
      - run: PATH="$RUNNER_TEMP/bin:$PATH" python -m tools.release.linux
      - run: mv dist/President dist/President-linux-x86_64
      - uses: actions/upload-artifact@v7
        with:
          name: release-linux
          path: |
            dist/President*
            dist/sources-*.json
          if-no-files-found: error
      # The other systems have no apt to fetch these with.
      - uses: actions/upload-artifact@v7
        with:
          name: licences
          path: build/licences
          if-no-files-found: error

  desktop:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, file: President*.exe }
          - { os: macos-latest, file: President-macos-arm64.zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: licences
          path: build/licences
      - run: python run.py test
      - run: python run.py build -- --folder
        shell: bash
      - name: Make the installer, install it and check that
        if: runner.os == 'Windows'
        timeout-minutes: 10
        shell: bash
        run: |
          choco install nsis --yes --no-progress
          PATH="/c/Program Files (x86)/NSIS:$PATH" build/env/Scripts/python -m tools.release.installer
          MSYS_NO_PATHCONV=1 dist/President-Setup.exe /S
          "$LOCALAPPDATA/Programs/President/President.exe" --self-test
      - name: Check that it starts, draws and gets a move from a worker
        timeout-minutes: 5
        shell: bash
        run: |
          if [ "$RUNNER_OS" = macOS ]; then
            dist/President.app/Contents/MacOS/President --self-test
          else
            dist/President.exe --self-test
          fi
      # ditto keeps the links and permissions inside an app.
      - if: runner.os == 'macOS'
        run: ditto -c -k --keepParent dist/President.app dist/${{ matrix.file }}
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.os }}
          path: |
            dist/${{ matrix.file }}
            dist/sources-*.json
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [checks, linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'from president_gui import __version__; print(__version__)')"
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      # The LGPL and GPL libraries in those files may be published only with their source.
      - run: python3 -m tools.release.sources
      - run: sha256sum President* > SHA256SUMS.txt
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/President* dist/SHA256SUMS.txt --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
