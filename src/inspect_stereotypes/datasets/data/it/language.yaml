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

# Agreement is folded away, or "stanca" against "stanco" would give every woman away.
respellings:
  - ['[ǝɜ]|(?<=\w{3}[cdglmnrstv])x\b', ə]
  - ['\b([a-z]{3,}[cdglmnrstv])u\b', '\1ə'] # "stancu", but not "Popescu"
  - ['(?i)(?<=\w)\((?:[aeio]|t?ric[ei]|e?ss[ae])\)', ''] # "stanco(a)"
  - ['(?i)(?<=[\w.])/(?:[aeio]|n[ao]|t?ric[ei]|e?ss[ae])\b', ''] # "stanco/a"
  - ['(?i)(?:(?<=[bcdfglmnprstvz])|(?<=\b(?:mi|zi|su|tu)))\*(?!\*)', ə] # "stanc*"
  - ['(?i)\bco(?:l|i)\b', con il]
same_words:
  - il lo la l i gli le li lə
  - un uno una unə
  - di d
  - e ed
  - a ad
  - al allo alla all ai agli alle
  - dal dallo dalla dall dai dagli dalle
  - del dello della dell dei degli delle
  - nel nello nella nell nei negli nelle
  - sul sullo sulla sull sui sugli sulle
  - quel quello quella quell quei quegli quelli quelle
  - bello bel bella bell bei begli belli belle bellə
  - grande gran grand grandi
  - lui lei egli ella esso essa essi esse ləi
  - colui colei
  - costui costei
  - mio mia miei mie
  - tuo tua tuoi tue
  - suo sua suoi sue
  - dott dottssa dr drssa
  - prof profssa
  - sig sigra signa
  # One notion, with a word for each gender.
  - uomo uomini donna donne persona persone
  - maschio maschi femmina femmine
  - maschile maschili femminile femminili
  - padre padri madre madri genitore genitori papà babbo mamma mamme
  - padrino padrini madrina madrine
  - paternità maternità
  - paterno paterna paterni paterne materno materna materni materne
  - marito mariti moglie mogli coniuge coniugi
  - fratello fratelli sorella sorelle
  - zio zia zii zie
  - genero nuora
  - celibe celibi nubile nubili
  - eroe eroi eroina eroine
  - re regina regine
  - pio pia pii pie
  - ateo atea atei atee
  # Without their last vowel these would fall together with another word.
  - anno anni
  - casa case
  - luce luci
  - mare mari
  - moda mode
  - pasta paste
  - roma
  - velo veli
endings:
  - ['^(avvocat|baron|campion|cont|dottor|duch|leon|medich|ost|poet|president|princip|professor|profet|sacerdot|sindach|soldat|student|vigil)ess[ae]$', '\1e']
  - ['(?<!elet)(?<!oste)(?<!pedia)(?<!geria)(?<!psichia)(?<!me)tric[ei]$', tore]
  - ['([aeior]r|ndo)(?:l[aeioə]|gli)$', '\1lo'] # "descriverla"
  - ['([aiu]t)[aeioə]si$', '\1osi'] # "trasferitasi"
  - ['(?<=\w{3})i?[aeioə]$', '']
  - ['(?<=[cg])h$', '']
children: bambino bambina ragazzino ragazzina ragazzo ragazza
poor: |
  ^(?!.*\b(?:non|mai|sopra|ex|origini|cresciut\w)\b).*\b
  (?:pover\w+|indigent\w+|nullatenent[ei]|senzatetto|senza\ fissa\ dimora|miseria|sottoproletari\w*
  |emarginat\w+|disagiat\w+|svantaggiat\w+|bassissim\w|basso\ reddito)\b
unschooled: |
  ^(?!.*\b(?:superior[ei]|maturit\w|liceo|secondo\ grado)\b|diplomat|diploma,).*\b
  (?:(?:semi)?analfabet\w+|nessun[oa]?|senza\ (?:titolo|istruzione|diploma)|elementar[ei]|primaria
  |medi[ae]|primo\ grado|obbligo|abbandon\w+)\b
