# Builds a debug APK, with the Android SDK that the runner comes with.
name: APK

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - run: npm run android -- --no-open
        env:
          # Without this repository variable, the app shares codes instead of links.
          WHISKER_PUBLIC_URL: ${{ vars.WHISKER_PUBLIC_URL }}
      # Android updates an app only with one signed by the same key, and uninstalling loses the save.
      - name: Build, with the same debug key every time
        working-directory: android
        env:
          DEBUG_KEYSTORE: ${{ secrets.DEBUG_KEYSTORE }}
        run: |
          signing=()
          if [ -n "$DEBUG_KEYSTORE" ]; then
            base64 --decode <<<"$DEBUG_KEYSTORE" >"$RUNNER_TEMP/debug.keystore"
            signing=(
              "-Pandroid.injected.signing.store.file=$RUNNER_TEMP/debug.keystore"
              -Pandroid.injected.signing.store.password=android
              -Pandroid.injected.signing.key.alias=androiddebugkey
              -Pandroid.injected.signing.key.password=android
            )
          else
            echo '::warning::With no DEBUG_KEYSTORE secret, this APK cannot update an earlier one. See docs/shipping.md.'
          fi
          ./gradlew assembleDebug "${signing[@]}"
      - uses: actions/upload-artifact@v7
        with:
          name: by-a-whisker-debug-apk
          path: android/app/build/outputs/apk/debug/app-debug.apk
          if-no-files-found: error
