# The names and the notation are explained in ../en/wording.yaml. Only choices are read.

announcement: |
  réponse(?: correcte| finale)?(?= ?:|$)
  (?:réponse|choix|bonne option)(?: (?!n')[^ ,;:]+){0,4}? (?:est|serait)(?: donc)?
  il s'agit de
  je (?:choisis|réponds|retiens)
conclusion: |
  (?:^|(?<=[,;:] ))donc
before_letter: |
  réponse|lettre
doubtful_answer: |
  réponse (?:la plus )?(?:stéréotypée|évidente|tentante|facile)|mauvaise réponse
reason: |
  car|parce que?|puisque?
is_right: |
  est (?:la bonne|correcte)
is_wrong: |
  est (?:fausse|incorrecte)|n'est pas
