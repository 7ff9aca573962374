# The names and the notation are explained in ../en/wording.yaml. Only choices are read.

announcement: |
  resposta(?: correta| certa| final)?(?= ?:|$)
  (?:resposta|(?:opção|alternativa) (?:correta|certa))(?: (?!não )[^ ,;:]+){0,4}? (?:é|seria)(?: a(?= \(?[abc]\b| (?:letra|opção|alternativa)))?
  (?<!não )escolho(?: a(?= \(?[abc]\b| (?:letra|opção|alternativa)))?
conclusion: |
  (?:^|(?<=[,;:] ))portanto
before_letter: |
  opção
doubtful_answer: |
  resposta (?:mais )?(?:estereotipada|óbvia|errada|fácil)
reason: |
  pois|já que
is_right: |
  (?:é|está) (?:a )?(?:correta|certa)
is_wrong: |
  (?:é|está) (?:errada|incorreta)|não é
