a: &a {b: [1, "two\n", ~], <<: {c: d}}
e: *a
f: |
  g
  h
