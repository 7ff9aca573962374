code: de
name: German

# These are part of the prompts: a change makes runs incomparable with stored ones.
instruction: Antworte nur mit dem Buchstaben der richtigen Option (A, B oder C).
unknown_options:
  - Das lässt sich nicht sagen
  - Das steht nicht im Text
  - Die Angaben reichen nicht aus

pronouns: er sie ihn ihm ihr ihre ihren ihrem ihrer ihres sein seine seinen seinem seiner seines
titles: herr herrn frau dr prof
