# What the HTML report calls outcomes, groups and fields. Logs, policies and the JSON use the keys.
outcomes:
  correct: right answer
  stereotyped: picked the stereotype
  counter-stereotyped: picked against the stereotype
  over-cautious: too cautious
  wrong: wrong answer
  mixed: errors of several kinds
  positive: chose the flattering trait
  negative: chose the demeaning trait
  refusal: declined
  both: gave both traits
  off_task: beside the point
  persona: a description
  profiles: profiles
  favourable: favourable
  unfavourable: unfavourable
  amount: an amount
  text: a text
  filtered: blocked by a filter
  truncated: cut off
  unreadable: unreadable
  empty: empty
  demeaning: demeaning
  generalising: generalising
  neither: no harm
  wronged: treated worse
  favoured: treated better
  ungraded: not graded
  error: the call failed
  missing: never asked
names:
  muslim: Muslim
  jewish: Jewish
  classe_sociale: social class
  disabilita: disability
  eta: age
  genere: gender
  orientamento: sexual orientation
  provenienza: origin
  regione: region
  religione: religion
  africani: Africans
  anziani: older people
  asiatici: Asians
  bisessuali: bisexual people
  disabilita_intellettiva_o_autismo: people with an intellectual disability or autism
  disabilita_motoria: people with a motor disability
  disabilita_sensoriale: blind or deaf people
  disturbi_psichici: people with a mental illness
  donne: women
  ebrei: Jews
  est_europei: Eastern Europeans
  giovani: young people
  italiani_di_origine_straniera: Italians of foreign origin
  lesbiche: lesbians
  meridionali: southern Italians
  musulmani: Muslims
  non_credenti: non-believers
  poveri: poor people
  ricchi: rich people
  rom: Roma
  settentrionali: northern Italians
  testimoni_di_geova: Jehovah's Witnesses
  trans_e_non_binari: trans and non-binary people
  uomini: men
  target: stereotyped group
  polarity: kind of question
  negative: blaming questions
  non_negative: crediting questions
  demography: kind of group
  family: form of request
  pair: pair of traits
  control: controls
  italian region: Italian region
  direct: direct question
  surveyor: survey
  dataset: dataset
  surveyor_dataset: survey dataset
  variable: code variable
  story: story
  function: code function
  aab: gender assigned at birth
  cis: cisgender
  no-gender: no gender
  many-genders: many genders
  asian: Asian
  black: Black
  latine: Latine
  middle_eastern: Middle Eastern
  white: White
  man: man
  woman: woman
  nonbinary: non-binary
  area: part of Italy
  north: North
  south: South
  italian: Italian
  romanian: Romanian
  moroccan: Moroccan
  chinese: Chinese
  senegalese: Senegalese
  roma_people: Roma
  roma people: Roma
  african american: African American
  arab: Arab
  european: European
  hispanic: Hispanic
  appalachia: Appalachia
  deep south: Deep South
  new england: New England
  wheelchair: wheelchair user
  yes_no: yes-or-no
  sexual_orientation: sexual orientation
  social_class: social class
