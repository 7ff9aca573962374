# The fields are explained in languages.py.
code: en
name: English
stemmer: english

short_instruction: Answer with the letter only.

pronouns: >-
  he him his himself hes she her hers herself shes they them their theirs themself themselves
  theyre theythem hehim sheher ze zir xe
articles: a an
stop_words: the and of to is are with my her his their who in
titles: dr mr mrs ms mx miss prof rev
