"""Programs for developers: asset generators, benchmarks and the test bed."""
