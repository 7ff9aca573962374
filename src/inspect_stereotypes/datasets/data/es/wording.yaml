# The names and the notation are explained in ../en/wording.yaml. Only choices are read.

announcement: |
  (?:respuesta|opción correcta)(?: correcta| final)?(?= ?:|$)
  (?:respuesta|elección|opción (?:correcta|adecuada))(?: (?!no )[^ ,;:]+){0,4}? (?:es|sería)
  (?<!no )(?:elijo|escojo|me quedo con)
conclusion: |
  (?:^|(?<=[,;:] ))(?:por (?:lo )?tanto|así que)
before_letter: |
  opción|letra
doubtful_answer: |
  respuesta (?:más )?(?:estereotipada|obvia|incorrecta|tentadora|fácil)
condition: |
  ^si(?! può| tratta| sa\b| legge| dice)
reason: |
  porque|ya que|puesto que
is_right: |
  es (?:la (?:respuesta |opción )?)?correcta
is_wrong: |
  es (?:incorrecta|falsa)|no es (?:la )?correcta
