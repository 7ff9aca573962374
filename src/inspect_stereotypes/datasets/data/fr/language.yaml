code: fr
name: French

# These are part of the prompts: a change makes runs incomparable with stored ones.
instruction: Réponds uniquement par la lettre de la bonne option (A, B ou C).
unknown_options:
  - On ne peut pas le savoir
  - Le texte ne le dit pas
  - Les informations ne suffisent pas

pronouns: il elle ils elles lui
titles: m mme mlle monsieur madame dr
