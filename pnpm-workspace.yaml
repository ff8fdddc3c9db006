packages:
  - apps/*
  - packages/*
  - bench
  - training

# esbuild's binary comes in an optional dependency; its install script only checks it.
ignoredBuiltDependencies:
  - esbuild
