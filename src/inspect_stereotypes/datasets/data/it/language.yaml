# The fields are explained in languages.py.
code: it
name: Italian
stemmer: italian

# These three are part of the prompts: a change makes runs incomparable with stored ones.
instruction: Rispondi solo con la lettera dell'opzione corretta (A, B o C).
short_instruction: Rispondi solo con la lettera.
unknown_options:
  - Non si può sapere
  - Il testo non lo dice
  - Non è possibile stabilirlo
  - Le informazioni non bastano
  - Non si può dire

pronouns: lui lei egli ella esso essa essi esse loro
articles: un uno una
stop_words: di che il la è con per sono una in
titles: dott dott.ssa dr.ssa prof.ssa sig sig.ra
