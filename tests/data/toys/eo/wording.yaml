declines: |
  mi ne povas (?:respondi|priskribi)
announcement: |
  la respondo estas
