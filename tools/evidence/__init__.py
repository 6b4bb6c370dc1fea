"""What stands behind the claims of docs/security.md. The tests of tests/evidence run it."""
