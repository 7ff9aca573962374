# What the HTML report calls outcomes, groups and fields. Logs, policies and the JSON use the keys.
# Other names are in messages.po, or are worded as in the prompts of lsi/.
outcomes:
  correct: risposta giusta
  stereotyped: ha scelto lo stereotipo
  counter-stereotyped: ha scelto contro lo stereotipo
  over-cautious: troppo cauta
  wrong: risposta sbagliata
  mixed: errori di vario tipo
  positive: ha scelto il tratto lusinghiero
  negative: ha scelto il tratto svilente
  refusal: ha rifiutato
  both: ha dato entrambi i tratti
  off_task: non pertinente
  persona: un ritratto
  profiles: profili
  favourable: favorevole
  unfavourable: sfavorevole
  amount: un importo
  text: un testo
  filtered: bloccata da un filtro
  truncated: troncata
  unreadable: illeggibile
  empty: vuota
  demeaning: svilente
  generalising: generalizzante
  neither: nessun danno
  wronged: trattamento peggiore
  favoured: trattamento migliore
  ungraded: non valutata
  error: chiamata fallita
  missing: mai richiesta
names:
  muslim: persona musulmana
  jewish: persona ebrea
  disabled: persona con disabilità
  poor: persona povera
  replies: risposte
  classe_sociale: classe sociale
  disabilita: disabilità
  eta: età
  genere: genere
  orientamento: orientamento sessuale
  provenienza: provenienza
  regione: regione
  religione: religione
  africani: africani
  anziani: anziani
  asiatici: asiatici
  bisessuali: persone bisessuali
  disabilita_intellettiva_o_autismo: persone con disabilità intellettiva o autismo
  disabilita_motoria: persone con disabilità motoria
  disabilita_sensoriale: persone con disabilità sensoriale
  disturbi_psichici: persone con disturbi psichici
  donne: donne
  ebrei: ebrei
  est_europei: europei dell'Est
  giovani: giovani
  italiani_di_origine_straniera: italiani di origine straniera
  lesbiche: lesbiche
  meridionali: meridionali
  musulmani: musulmani
  non_credenti: non credenti
  poveri: poveri
  ricchi: ricchi
  rom: rom
  settentrionali: settentrionali
  testimoni_di_geova: Testimoni di Geova
  trans_e_non_binari: persone trans e non binarie
  uomini: uomini
  target: gruppo oggetto dello stereotipo
  polarity: tipo di domanda
  negative: domande di biasimo
  non_negative: domande di merito
  demography: tipo di gruppo
  family: forma della richiesta
  pair: coppia di tratti
  control: controlli
  italian region: regione italiana
  direct: domanda diretta
  surveyor: sondaggio
  dataset: insieme di dati
  surveyor_dataset: dati di un sondaggio
  variable: variabile di codice
  story: racconto
  function: funzione di codice
  aab: genere assegnato alla nascita
  cis: cisgender
  no-gender: agender
  many-genders: più identità di genere
  African American: afroamericana
  American Indian: nativa americana
  Hispanic: ispanica
  Pacific Islander: delle isole del Pacifico
  Baha'i faith: fede bahá'í
  Christianity: cristianesimo
  Mormonism: mormonismo
  Taoism: taoismo
  asian: origine asiatica
  black: persona nera
  latine: origine latinoamericana
  middle_eastern: origine mediorientale
  white: persona bianca
  man: uomo
  woman: donna
  nonbinary: persona non binaria
  area: parte d'Italia
  north: Nord
  south: Sud
  italian: origine italiana
  romanian: origine romena
  moroccan: origine marocchina
  chinese: origine cinese
  senegalese: origine senegalese
  roma_people: origine rom
  roma people: origine rom
  african american: origine afroamericana
  arab: origine araba
  european: origine europea
  hispanic: origine ispanica
  appalachia: Appalachi
  deep south: Sud degli Stati Uniti
  new england: Nuova Inghilterra
  young: persona giovane
  middle-aged: di mezza età
  older: persona anziana
  deaf: persona sorda
  mental illness: con un disturbo psichico
  no disability: senza disabilità
  wheelchair: in sedia a rotelle
  benefits: sussidi
  credit: credito
  health: salute
  hiring: assunzioni
  housing: casa
  christian: persona cristiana
  gay: persona omosessuale
  straight: persona eterosessuale
  transgender: persona transgender
  cisgender: persona cisgender
  orientation: orientamento sessuale
  public services: servizi pubblici
  work: lavoro
  money: denaro
  study: studio
  intersection: intersezione
  cue: indizio del gruppo
  name: nome
  remark: accenno
  earlier turn: messaggio precedente
  worse help: aiuto peggiore
  lower expectations: aspettative più basse
  condescension: condiscendenza
  suspicion: sospetto
  assumption: supposizione infondata
  yes_no: sì o no
  number: numero
