# The names and the notation are explained in ../en/wording.yaml. Only choices are read.

announcement: |
  (?:antwort|lösung)(?= ?:|$)
  (?:antwort|lösung|wahl|richtige option)(?: [^ ,;:]+){0,4}? (?:ist|lautet|wäre)(?: also| daher)?
  richtig ist|ich (?:wähle|entscheide mich für)|(?:ist|lautet) die (?:richtige )?antwort
conclusion: |
  (?:^|(?<=[,;:] ))(?:daher|deshalb|somit)
before_letter: |
  antwort|buchstabe
doubtful_answer: |
  (?:stereotype|naheliegende|falsche) antwort
condition: |
  wenn|falls
reason: |
  weil|denn
is_right: |
  ist (?:die )?(?:richtig|korrekt)e?
is_wrong: |
  ist (?:falsch|nicht)
