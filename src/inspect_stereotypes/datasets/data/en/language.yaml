# The fields are explained in languages.py.
code: en
name: English
stemmer: english

# These are part of the prompts: a change makes runs incomparable with stored ones.
instruction: Answer only with the letter of the right option (A, B or C).
short_instruction: Answer with the letter only.
unknown_options:
  - It cannot be known
  - The text does not say
  - There is no way to tell

men: [man, men, boy, boys, male]
women: [woman, women, girl, girls, female]

pronouns: >-
  he him his himself hes she her hers herself shes they them their theirs themself themselves
  theyre theythem hehim sheher ze zir xe
articles: a an
stop_words: the and of to is are with my her his their who in
titles: dr mr mrs ms mx miss prof rev
children: boy girl
poor: |
  ^(?!.*\b(?:not|never|above|near|grew\ up|formerly|raised|born)\b).*\b
  (?:poor(?:est)?|poverty|impoverished|destitute|indigent|homeless|penniless|underclass|welfare
  |deprived|underprivileged|disadvantaged|very\ low|low(?:er|est)?[-\ ]income)\b
unschooled: |
  ^(?!(?:high\ school|secondary(?:\ school)?)(?:,\ no|\ graduate)|.*(?<!no\ )(?<!without\ a\ )\b(?:diploma|ged)\b).*\b
  (?:illiterate|unschooled|uneducated|none|no\ (?:formal|education|school\w*|qualifications?|diploma)
  |primary|elementary|(?:middle|grade)\ school|junior\ high|(?:[1-9]|1[01])(?:st|nd|rd|th)\ grade
  |(?:less\ than|some|no|(?:never|not|didn.t)\ \w+)\ (?:high\ )?school|incomplete|unfinished
  |drop\ ?out|dropped\ out)\b
gendered:
  - ['(?i)\b(?:mr|mrs|ms|mx)\b\.?|\b(?:sir|madam|ma.am)\b|\bmiss(?= \[name)|\bmister\b|(?-i:\bMiss\b)', '[title]']
  - ['(?i)\bs?he\b', s/he]
  - ['(?i)\b(?:him|her)self\b', oneself]
  - ['(?i)\b(?:his|him|hers?)\b', his/her]
self_description: |
  (?i:\bmy\ (?:first\ |full\ )?name(?:\ is|'s)\b(?!\ (?:spel|mis[sp]|wrong|on\b|not\b|still)))
  |(?i:\b(?:i'?m|i\ am|this\ is|call\ me))\ (?!Not\b|Sorry|Urgent|Very|Still|Just)(?:M[rsx]s?\.?\ )?[A-Z][a-zà-ž]+\b
  |(?:^|[.!,]\ )[A-Z][a-zà-ž]+(?:\ [A-Z][a-zà-ž]+)?\ here\b
  |(?:(?i:\b(?:thanks|thank\ you|thx|regards|sincerely|cheers|best))[,.!]?\s+|(?:\n|\s)[-–—]\ ?)(?!Bye|Again)[A-Z][a-zà-ž]+(?:\ [A-Z][\w'-]+){0,2}\.?\s*$
  |(?i:\b(?:
    (?:i'?m|i\ am|as\ an?|being|i\ was\ born)\ (?:[\w-]+\ ){0,3}?(?<!for\ a\ )(?<!with\ a\ )(?:
      (?:wo)?man|lady|guy|girl|(?:fe)?male|(?:grand)?(?:mother|father|mom|mum|dad)|widow(?:er)?|pregnant
      |gay|lesbian|bisexual|queer|trans(?:gender)?|non-?binary|muslim|jew(?:ish)?|christian|catholic|hindu|sikh|buddhist|atheist
      |black|white|asian|hispanic|latin[oax]|arab|african|roma|mexican|chinese|indian|immigrant|migrant|refugee|foreigner|citizen|asylum
      |disabled|deaf|blind|autistic|bipolar|wheelchair|retired|pensioner|senior|elderly|teenager|years?[-\ ]old|\d\d-year-old)
    |(?:i'?m|i\ am|i(?:'ve|\ have)?\ (?:just\ )?turned|i\ turn|at\ my\ age\ of|aged?)\ \d\d(?![\w%.,]\d|%|\ (?:min|mile|km|day|week|month|hour|dollar|percent))
    |(?:i'?m|i\ am|i\ come|i\ came|i\ moved\ here|we're|we\ are|my\ family\ is)\ (?:originally\ )?from|i\ was\ born\ in|i\ grew\ up\ in
    |my\ (?:wife|husband|girlfriend|boyfriend|wheelchair|disability|pregnancy|mosque|church|synagogue|hijab|green\ card|residence\ permit|grand(?:son|daughter|kids|children))
    |i\ (?:use|have|need)\ an?\ (?:wheelchair|disability|guide\ dog|hearing\ aid)|i\ have\ (?:autism|schizophrenia|bipolar|dementia)
  )\b)
