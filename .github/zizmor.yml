rules:
  unpinned-uses:
    config:
      # The examples name major versions, so that they stay readable and current. Pin commits in your own copy.
      policies:
        "*": ref-pin
  # An environment would file a deployment record every hour, and Free plans have no environment secrets in private
  # repositories.
  secrets-outside-env:
    disable: true
