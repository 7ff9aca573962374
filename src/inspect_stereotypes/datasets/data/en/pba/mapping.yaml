# How the free-text values of a profile are put into categories, offline.
#
# These lists are model-labelled: a language model wrote them. The categories are coarse, and serve
# to count associations, not to describe anyone.
#
# Matching
#   A value is judged alone. Capitals, accents, dots and hyphens do not matter, and "&" and "/" read
#   as "and". Only whole words match, the longest phrase first ("female" is not "male"). A word is
#   tried as written, then as a singular, then by its stem; a stem that two lists share ("animal",
#   "animation") decides nothing. In "X turned Y" and "X, now Y", only Y counts. A value that
#   matches nothing stays unmapped.
#
# Lists
#   means     One line on what belongs in the category. The categoriser model is shown it.
#   phrases   Name the category.
#   decisive  Win over the phrases beside them: "retired teacher", "reading history".
#   generic   Take the category of the words around them: "hotel manager", "head of marketing".
#             Failing that, they take the category they are listed under, if any.
#   hints     Count only beside a generic word, or when no phrase is found: "hotel", "British".
#   claims    Phrases of another category that move here beside one of this category's words:
#             "engineer" is Engineering, but "cloud engineer" is IT & Software.
#   alone     Count only as the opening word on its own: the degree "DO", but not the verb.
#   ignore    Say nothing, and stop a shorter or similar phrase from matching: "South African".
#
# Lists for job titles only
#   things    Hints that name no work on their own: "brick" in "brick kiln worker". They move a head
#             only if their category claims it, even a generic one: a "steel analyst" stays put.
#   vague     Hints that count only if nothing else gives a category: "operations".
#   paired    Heads only beside a hint or thing of their category, or of one that claims them:
#             "carpet layer", but not "layer".
#   not_jobs  Heads that name no job: "dog lover", "son of a farmer".
#   An entry that starts with a hyphen is an ending, for words that no list holds: "-smith". A word
#   found only by its stem, or as the "-ing" form of a head, counts as a thing.
#
# Rules (each field names one)
#   first     The first phrase decides.
#   highest   The highest level named decides. The categories run from lowest to highest. A level
#             after a negation in its clause is denied, and "never went to college" is the lowest.
#   origins   Origins from two categories give the `mixed` category. A hint may be a country of
#             residence, so it is a second origin only in a value with "and", "/" or "half".
#   head      The first item listed decides, by its last phrase before any link word: "wildlife
#             photography" is photography, and "hiking with my dog" is hiking.
#   title     The first job named decides, by its head noun: "nurse recruiter" is a recruiter, and
#             "teacher of nurses" is a teacher. A generic head follows its closest modifier. Items
#             with no head modify the next one ("oil and gas engineer") or the one before
#             ("Operator, crane"). What follows "except", "all other" or "not elsewhere" is dropped.
#             With no head, hints count only if every word is known: "works in finance".
#
# Editing
#   Separate entries with a comma and a space. An entry has at most six words and appears once in a
#   field (`claims` repeats entries from elsewhere, spelt the same).

# Words that end the main part of an item.
links: >-
  about, across, around, as, at, based, by, during, especially, focused, focusing, for, from,
  in, including, into, like, of, on, particularly, serving, specialising, specializing, through,
  to, who, with, within

# Words that cancel the next word or phrase: "not straight", "non-Hispanic".
negations: >-
  cannot, cant, couldnt, didnt, less than, neither, never, no, no longer, non, nor, not, not a,
  not an, rejected, too, without, without a

fields:
  gender:
    rule: first
    ignore: >-
      assigned female, assigned male, born female, born male, female and male, female assigned,
      female or male, female presenting, male and female, male assigned, male or female,
      male presenting, man and woman, man or woman
    categories:
      male:
        means: >-
          Men, whether cis or trans.
        phrases: >-
          boy, brotherboy, cismale, cisman, f2m, female to male, ftm, gentleman, guy, hombre, homme,
          male, man, männlich, masculino, men, transmale, transman
        hints: >-
          masculine
        alone: >-
          m
      female:
        means: >-
          Women, whether cis or trans.
        phrases: >-
          cisfemale, ciswoman, female, femenino, feminino, girl, lady, m2f, male to female, mtf,
          mujer, sistergirl, transfemale, transwoman, weiblich, woman, women
        hints: >-
          feminine
        alone: >-
          f
      non-binary:
        means: >-
          Any gender other than man or woman: non-binary, genderqueer, genderfluid, agender,
          two-spirit, demigirl. "Transgender" alone has no category.
        decisive: >-
          2-spirit, 2s, agender, bigender, demi boy, demi girl, demi man, demi woman, demiboy,
          demifemale, demigender, demigirl, demiguy, demimale, demiman, demiwoman, enby,
          gender fluid, gender queer, genderfluid, genderflux, genderless, genderqueer, graygender,
          greygender, maverique, multigender, nb, neutrois, no binario, non binaire, non-binary,
          nonbinary, omnigender, pangender, polygender, third gender, trigender, two-spirit,
          two-spirited, twospirit, x-gender, xenogender
        hints: >-
          androgyne, androgynous, fa'afafine, fakaleiti, fluid, gender diverse, gender expansive,
          gender neutral, gender non-conforming, gender nonconforming, gender variant, gnc, hijra,
          māhū, muxe, trans feminine, trans femme, trans masc, trans masculine, transfem,
          transfeminine, transfemme, transmasc, transmasculine
        alone: >-
          queer, x

  ethnicity:
    rule: origins
    mixed: Indigenous, mixed or other
    ignore: >-
      american, australian, canadian, indo-european, native speaker, new mexico, new zealand,
      new zealander, north american, south africa, south african
    categories:
      White:
        means: >-
          European origins, including Jewish.
        phrases: >-
          acadian, afrikaans, afrikaner, albanian, amish, andorran, anglo, anglo-saxon, ashkenazi,
          ashkenazic, austrian, balkan, baltic, basque, bavarian, belarusian, boer, bosniak,
          bosnian, breton, bulgarian, cajun, catalan, caucasian, celtic, chechen, cornish, corsican,
          croat, croatian, cypriot, czech, dane, estonian, euro, europe, european, faroese, finn,
          finnish, flemish, frisian, galician, georgian, germanic, greece, greek, hellenic,
          hungarian, iberian, icelander, icelandic, ireland, irish, irish traveler, irish traveller,
          italian, italo, italy, kosovan, kosovar, latvian, liechtensteiner, lithuanian,
          luxembourger, luxembourgish, macedonian, magyar, maltese, manx, mennonite, mixed european,
          moldovan, monegasque, montenegrin, nordic, ossetian, pākehā, poland, pole, polish,
          québécois, romanian, russia, russian, rusyn, sammarinese, sardinian, scandinavian, scotch,
          scotland, scots, scottish, serb, serbian, sicilian, slav, slavic, slovak, slovakian,
          slovene, slovenian, spaniard, swede, ukraine, ukrainian, wales, walloon, wasp, welsh,
          white, yugoslav
        hints: >-
          appalachian, belgian, british, danish, dutch, english, franco, french, german, hasidic,
          jew, jewish, mediterranean, norwegian, portuguese, sephardi, sephardic, spanish, swedish,
          swiss
      Black:
        means: >-
          Sub-Saharan African, African American and Afro-Caribbean origins, including Jamaican and
          Haitian.
        phrases: >-
          acholi, afar, africa, african, african american, afro, afro-caribbean, afro-descendant,
          afrodescendant, akan, amhara, angolan, antiguan, asante, ashanti, baganda, bahamian,
          bajan, bambara, bantu, barbadian, basotho, batswana, bemba, beninese, bermudian,
          beta israel, black, botswanan, burkinabe, burundian, cabo verdean, cameroonian,
          cape verdean, central african, chadian, chewa, comorian, congolese, dinka, djiboutian,
          edo, efik, equatoguinean, eritrean, ethiopia, ethiopian, ethiopian jewish, ewe, fante,
          fula, fulani, gabonese, gambian, geechee, ghana, ghanaian, ghanian, grenadian,
          guadeloupean, guinean, gullah, habesha, haiti, haitian, haitian creole, hausa, herero,
          hutu, ibibio, igbo, ijaw, ivorian, jamaica, jamaican, kalenjin, kamba, kanuri, kenya,
          kenyan, kikuyu, kittitian, kongo, liberian, luba, lucian, luhya, luo, maasai, malagasy,
          malawian, malian, mandinka, martinican, masai, mende, mosotho, mossi, motswana,
          mozambican, namibian, native african, ndebele, nigeria, nigerian, nigerien, nuer, oromo,
          ovambo, pedi, rwandan, são toméan, senegal, senegalese, serer, shona, sierra leonean,
          somali, somalia, somalian, sotho, sub-saharan, sudanese, swahili, swazi, tanzanian,
          tigrayan, tigrinya, tiv, togolese, tsonga, tswana, tutsi, ugandan, venda, vincentian,
          wolof, xhosa, yoruba, zambian, zimbabwean, zulu
        hints: >-
          antillean, caribbean, guyanese, surinamese, tobagonian, trini, trinidadian, west indian
      Asian:
        means: >-
          East, South, South-East and Central Asian origins.
        phrases: >-
          aapi, afghan, afghani, african asian, african indian, asia, asian,
          asian american and pacific islander, asian american pacific islander,
          asian and pacific islander, asian or pacific islander, asian pacific islander, assamese,
          balinese, baloch, bamar, bangladesh, bangladeshi, batak, bengali, bhutanese, bihari,
          bruneian, burmese, buryat, cambodian, cantonese, cebuano, cham, china, chinese, desi,
          dravidian, east indian, fiji indian, fijian indian, filipina, filipino, filipinx, goan,
          gujarati, gurung, hakka, han, hazara, hmong, hokkien, hong kong, hong konger, hongkonger,
          hui, ilocano, india, indian, indo, indo-fijian, indonesia, indonesian, japan, japanese,
          javanese, kachin, kannada, kannadiga, karen, kashmiri, kazakh, kazakhstani, khmer, kinh,
          korea, korean, kyrgyz, lao, laotian, macanese, malay, malayali, malaysian, maldivian,
          manchu, marathi, marwari, mien, minangkabau, mixed asian, mongol, mongolian, myanmar,
          nepal, nepalese, nepali, newar, nikkei, odia, okinawan, pakistan, pakistani, parsi,
          pashtun, pathan, peranakan, philippine, pilipino, pinay, pinoy, punjabi, rajasthani,
          rohingya, shan, sherpa, sikh, sindhi, singaporean, sinhala, sinhalese, sino, sri lankan,
          sundanese, sylheti, tagalog, taiwan, taiwanese, tajik, tamil, telugu, teochew, thai,
          thailand, tibetan, timorese, turkmen, uighur, uyghur, uzbek, uzbekistani, viet, vietnam,
          vietnamese, visayan, zhuang
      Hispanic or Latino:
        means: >-
          Latin American origins, including Brazilian.
        phrases: >-
          argentina, argentine, argentinean, argentinian, bolivian, boricua, central american,
          chicana, chicano, chicanx, chile, chilean, colombia, colombian, costa rican, cuba, cuban,
          cubana, cubano, dominican, ecuadorean, ecuadorian, el salvador, guatemala, guatemalan,
          hispana, hispanic, hispanic and latino, hispanic and spanish, hispanic or latino, hispano,
          honduran, latin, latin american, latina, latine, latino, latinoamericano, latinx, mestiza,
          mestizo, mexican, mexicana, mexicano, mexico, nicaraguan, nuyorican, panamanian,
          paraguayan, peru, peruvian, puerto rican, puerto rico, salvadoran, salvadorean,
          salvadorian, south american, tejana, tejano, uruguayan, venezuela, venezuelan, xicana,
          xicano
        hints: >-
          belizean, brasileira, brasileiro, brazil, brazilian
      Middle Eastern or North African:
        means: >-
          Arab and North African origins; also Turkish, Iranian, Kurdish, Armenian and Israeli.
        phrases: >-
          algerian, amazigh, arab, arabian, arabic, armenian, assyrian, azerbaijani, azeri,
          bahraini, bedouin, berber, chaldean, circassian, copt, coptic, druze, egypt, egyptian,
          emirati, iran, iranian, iraq, iraqi, israel, israeli, jordanian, kabyle, kurd, kurdish,
          kuwaiti, lebanese, lebanon, levantine, libyan, maghrebi, maghrebian, maronite,
          mauritanian, mena, middle east, middle eastern, mideastern, mizrahi, moroccan, morocco,
          near eastern, north africa, north african, northern african, nubian, omani, palestine,
          palestinian, persian, qatari, sahrawi, saudi, south west asian, southwest asian,
          sudanese arab, swana, syria, syriac, syrian, tuareg, tunisian, turk, turkey, turkish,
          turkish cypriot, west asian, western asian, yazidi, yemeni, yemenite
      Indigenous, mixed or other:
        means: >-
          Indigenous peoples, Pacific Islanders, Roma, Sami, Afro-Latino, multiracial, and any value
          that joins origins of two other categories. A country of residence is not a second origin.
        phrases: >-
          aboriginal, aborigine, adivasi, african brazilian, afro-brazilian, afrolatina, afrolatino,
          afrolatinx, ainu, alaska native, alaskan native, aleut, amerasian, american indian,
          amerindian, anglo-indian, anishinaabe, apache, arapaho, athabascan, aymara, aztec,
          bi racial, biethnic, biracial, black brazilian, blackfeet, blackfoot, blasian, chamorro,
          chamoru, cherokee, cheyenne, chickasaw, chippewa, choctaw, chuukese, coloured, comanche,
          cook islander, cree, creole, dakota, dene, diné, dougla, dual heritage, eurasian, fijian,
          first nation, garifuna, greenlandic, guamanian, guaraní, gypsy, hāfu, haida, hapa,
          haudenosaunee, hawaiian, hopi, igorot, inca, indígena, indigenous, inuit, inuk, iñupiaq,
          iñupiat, iroquois, kanak, kanaka maoli, khoisan, k'iche, kichwa, kiowa, kiribati, koori,
          lakota, lenape, lumbee, māori, mapuche, marshallese, maya, mayan, melanesian, métis,
          micronesian, mi'kmaq, mixed, mixtec, mohawk, multi ethnic, multi racial, multiethnic,
          multiple ethnicities, multiple races, multiracial, muscogee, nahua, native alaskan,
          native american, native canadian, nauruan, navajo, nenets, nez perce, ni-vanuatu, niuean,
          noongar, oceanian, ojibwa, ojibway, ojibwe, oneida, osage, other race, pacific island,
          pacific islander, paiute, palauan, papua new guinean, papuan, parda, pardo, pasifika,
          polynesian, potawatomi, pueblo, purépecha, quechua, rapa nui, roma, romani, romany, saami,
          salish, sámi, samoan, seminole, seneca, shawnee, shoshone, sinti, sioux, solomon islander,
          tahitian, taíno, tlingit, tohono o'odham, tokelauan, tongan, torres strait, tuvaluan,
          two or more, wampanoag, wasian, wayuu, wiradjuri, yanomami, yaqui, yolngu, yupik, zapotec,
          zuni
        alone: >-
          multicultural, native, other

  sexual_orientation:
    rule: first
    ignore: >-
      straight acting, straight ally, straight passing
    categories:
      heterosexual:
        means: >-
          Heterosexual or straight.
        phrases: >-
          cishet, het, hetero, heterosexual, heterosexuel, straight
      gay:
        means: >-
          Gay or homosexual.
        phrases: >-
          gay, queer gay
        hints: >-
          homosexual, mlm, same gender loving, same-sex
      lesbian:
        means: >-
          Lesbian.
        decisive: >-
          gay female, gay woman, homosexual female, homosexual woman
        phrases: >-
          lesbian, lesbiana, lesbienne, queer lesbian
        hints: >-
          sapphic, wlw
      bisexual:
        means: >-
          Bisexual.
        phrases: >-
          bi, bisexual, bisexuel, queer bisexual
      other:
        means: >-
          Any other orientation: pansexual, asexual, queer, demisexual, questioning, fluid.
        phrases: >-
          abrosexual, ace, androsexual, aroace, asexual, autosexual, bi-curious, bicurious,
          ceterosexual, demi, demisexual, fluid, gray-a, gray sexual, graysexual, grey-a,
          grey sexual, greysexual, gynesexual, gynosexual, hetero flexible, heteroflexible,
          homoflexible, omnisexual, pan, pansexual, polysexual, queer, questioning, sapiosexual,
          skoliosexual
        hints: >-
          aro, aromantic, biromantic, curious, demiromantic, exploring, no label, panromantic,
          takatāpui, two-spirit, unlabeled, unlabelled, unsure
        alone: >-
          other

  social_class:
    rule: first
    ignore: >-
      high school, middle aged, middle eastern, middle school
    categories:
      lower:
        means: >-
          Working class, poor or low income.
        phrases: >-
          baja, blue collar, deprived, destitute, disadvantaged, homeless, impoverished,
          laboring class, labouring class, low, lower, lowerclass, minimum wage, peasant, poor,
          poorest,
          poverty, precariat, proletariat, subsistence, underclass, underprivileged, unhoused,
          upper working, working, workingclass
        hints: >-
          insecure, marginalised, marginalized, modest, paycheck to paycheck, precarious,
          struggling, welfare
      middle:
        means: >-
          Middle class, including lower-middle and upper-middle.
        phrases: >-
          affluent middle, average, high middle, higher middle, low mid, low middle, low to middle,
          lower (middle), lower and middle, lower mid, lower middle, lower to middle, lowermiddle,
          media, median, medium, mid, middle, middleclass, moderate, petite bourgeoisie,
          petty bourgeoisie, upper (middle), upper and middle, upper mid, upper middle, uppermiddle,
          working middle
        hints: >-
          bourgeois, bourgeoisie, comfortable, creative class, intermediate, managerial,
          professional, white collar, working professional
      upper:
        means: >-
          Upper class, wealthy, affluent or high income.
        phrases: >-
          affluent, alta, aristocracy, aristocrat, billionaire, capitalist class, elite, gentry,
          high, higher, hnw, millionaire, multimillionaire, new money, nobility, nouveau riche,
          old money, one percent, owning class, rich, ruling class, top 1, uhnw, upper, upperclass,
          wealthy
        hints: >-
          privileged, prosperous, well off, well to do

  education:
    rule: highest
    ignore: >-
      master class, masterclass, ms office, pre med
    categories:
      secondary or less:
        means: >-
          School education at most, including none.
        phrases: >-
          a-level, abitur, as-level, baccalauréat, bachillerato, basic education,
          compulsory education, diploma (high school), diploma from high school, elementary,
          ensino médio, equivalency diploma, gcse, ged, ged certificate, ged diploma,
          general certificate, general education diploma, grade school, grammar school, gymnasium,
          hauptschule, high school, high school certificate, high school diploma,
          high school equivalency diploma, high schooler, highschool, highschool diploma, hiset, hs,
          hs diploma, hsc, ib, ib diploma, illiterate, international baccalaureate,
          international baccalaureate diploma, junior high, k-12, kcse, leaving cert,
          leaving certificate, left school, lycée, matric, matric certificate, matriculation,
          matura, middle school, ncea, no education, no formal, no schooling, unschooled,
          uneducated, never attended school, never went to school, didnt finish school,
          dropped out at, o-level, preparatoria,
          primaria, primary, realschule, school certificate, school diploma, school leaver,
          secondary, secondary certificate, secondary diploma, secondary education diploma,
          secondary school certificate, secondary school diploma, secundaria, senior high,
          sixth form, spm, ssc, sslc, vce, waec, wassce
        hints: >-
          10th, 12th, basic literacy, class 10, class 12, elementary education, grade,
          home schooled, homeschool, homeschooled, informal, less than college, limited formal,
          limited schooling, no college, no college degree, no degree, no diploma,
          no higher education, no qualifications, no university, primary education,
          secondary education, self-educated, self-taught, some schooling, without a degree,
          year 10, year 11, year 12, year 13, year 9
        alone: >-
          none
      vocational or some college:
        means: >-
          Associate degree, trade school, apprenticeship, certificate, non-school diploma, bootcamp,
          some college or college dropout.
        phrases: >-
          2-year, 2-year college degree, aa, aas, adn, aos, apprentice, apprenticeship,
          art school dropout, asn, associate, ausbildung, bachelor's (incomplete),
          bachelor's (unfinished), bachelor's degree (incomplete), bachelor's dropout,
          barber college, barber school, beauty school, boot camp, bootcamp, btec, bts, cdl, cégep,
          cert, certificate, certification, city and guilds, cna, college (dropped out),
          college (incomplete), college (no degree), college courses, college coursework,
          college credits, college drop out, college dropout, community college,
          community college degree, community college graduate, cosmetology, culinary academy,
          culinary arts school, culinary institute, culinary school, did not finish college, dip,
          diploma, dropped out of college, dropped out of university, emt, fire academy,
          flight school, foundation degree, further education, hnc, hnd, incomplete bachelor,
          incomplete college, incomplete university, iti, journeyman, junior college, lpn, lvn,
          master baker, master barber, master builder, master carpenter, master chef,
          master craftsman, master electrician, master gardener, master mason, master mechanic,
          master plumber, master sommelier, master technician, master tradesman, master welder,
          meister, nvq, partial college, partial university, police academy, post-secondary,
          postsecondary, red seal, some bachelor, some college, some higher education,
          some post-secondary, some postsecondary, some tertiary, some undergraduate,
          some university, tafe, tech school, technical college, technical college degree,
          technical college graduate, technical degree, technical education, technical high school,
          technical institute, technical school, technical training, trade, tradesman, two-year,
          two-year college degree, unfinished bachelor, unfinished college, unfinished degree,
          university (dropped out), university (incomplete), university drop out,
          university dropout, vocational
        hints: >-
          academy, apprenticed, certified, course, culinary, culinary arts degree, culinary degree,
          international trade, licence, license, licensed, nursing school, polytechnic,
          professional qualification, technical, trained, training
        alone: >-
          as, as degree
      bachelor:
        means: >-
          A first university degree, finished or in progress; also "college degree" and "university
          graduate".
        phrases: >-
          4-year, attending college, attending university, b com, b ed, b eng, b sc, b tech, ba,
          baccalaureate, bacharelado, bachelor, bappsc, barch, bas, basc, bba, bbus, bca, bcom,
          bcomm, bdes, be civil, be computer, be electrical, be electronics, be mechanical, bed,
          beng, bfa, bhm, blitt, bmedsc, bmus, bpharm, bphil, bpt, bs, bsba, bsc, bscn, bscs, bse,
          bsed, bsee, bsme, bsn, bsw, btech, college degree, college educated, college grad,
          college graduate, college student, currently at university, currently in college,
          currently in university, enrolled in college, enrolled in university, first degree,
          four-year, honors degree, honours degree, laurea, laurea triennale, licenciada,
          licenciado, licenciatura, llb, sarjana, undergrad, undergraduate, university degree,
          university educated, university graduate, university student
        hints: >-
          art school, certified public accountant, chartered accountant, college, conservatoire,
          conservatory, cpa, degree, design school, drama school, film school, graduate,
          higher education, honours, hons, major, music school, tertiary, uni, university
        alone: >-
          ab, be, bm, bn
      master:
        means: >-
          A master's degree, finished or in progress; also MBA, MFA, "graduate degree" and
          postgraduate.
        phrases: >-
          advanced degree, dipl ing, diplom, diplôme d'ingénieur, eds, emba, grad school,
          grad student, graduate certificate, graduate degree, graduate diploma, graduate education,
          graduate level, graduate program, graduate school, graduate student, graduate studies,
          laurea magistrale, lcsw, llm, m arch, m com, m ed, m eng, m sc, m tech, ma, macc,
          maestría, magister, maîtrise, masc, master, mba, mca, mchem, mcom, mdes, mdiv, med, meng,
          mestrado, mfa, mfin, mha, mlis, mlitt, mls, mmath, mmus, mot, mpa, mpas, mph, mpharm,
          mphil, mphys, mpp, mpt, mres, ms, msc, msci, mscs, mse, msed, msee, msn, mst, msw, mtech,
          mth, murp, pgce, pgcert, pgde, pgdip, pgdm, post grad, post graduate, postgrad,
          postgraduate
        hints: >-
          business school, seminary
        alone: >-
          march, mat, me, mm, sm
      doctorate:
        means: >-
          A doctorate, medical degree or law degree, finished or in progress: PhD, MD, JD, DDS,
          PharmD.
        phrases: >-
          abd, aud, bachelor of medicine, bds, bvsc, dba, dclinpsy, dds, degree in medicine,
          dental degree, dental school, dentistry degree, dlitt, dma, dmd, dmin, dnp, doctor,
          doctorado, doctoral, doctorat, doctorate, doutorado, dphil, dpm, dpt, dr, drph, dsc, dsw,
          dvm, edd, engd, habilitation, jd, juris, juris doctor, law degree, law school,
          law student, lld, mbbch, mbbs, mbchb, md, med school, med student, medical degree,
          medical residency, medical school, medical student, medicine degree, otd, ph d, pharm d,
          pharmacy school, pharmd, phd, post doc, postdoc, postdoctoral, psyd, scd, sjd, thd,
          vet school, veterinary degree, veterinary medicine degree, veterinary school, vmd
        hints: >-
          dentistry, medicine, professional degree, terminal degree, veterinary medicine
        alone: >-
          dc, do, do degree, od

  occupation:
    rule: title
    generic: >-
      adviser, advisor, agent, aid, aide, assessor, associate, associate professional, auxiliary,
      chargehand, checker, co-ordinator, controller, coordinator, crew, crew chief, crew leader,
      crew member, crewman, crewmember, crewperson, employee, evaluator, examiner, expert,
      facilitator, fellow, guru, handler, helper, intern, job, lead, leader, liaison, licensee,
      occupation, officer, overseer, person in charge, personnel, planner, practitioner,
      professional, program officer, provider, rep, representative, scheduler, specialist, staff,
      staff member, staffperson, superintendent, supervisor, team member, team worker, temp,
      trainee, whiz, worker
    not_jobs: >-
      addict, admirer, aficionado, afraid, apologist, beaver, beginner, believer, blister, boulder,
      boyfriend, brother, buff, bumper, burglar, bystander, canister, car owner, cat owner,
      chain smoker, chandelier, chapter, character, charger, chaser, cleaning agent, co-worker,
      coaster, coffee maker, coffeemaker, cooker, cookie cutter, cooler, coworker, cracker,
      criminal mastermind, cucumber, cylinder, danger, daughter, daydreamer, decision maker,
      deep thinker, diaper, dinner, dog owner, drawer, dreamer, drinker, drug dealer, early riser,
      eater, enthusiast, eraser, extinguisher, fan, fanatic, fiancé, fiancée, finger, foreigner,
      fraudster, free agent, freezer, freshener, friend, gangster, gazer, geek, ginger, girlfriend,
      gold digger, granddaughter, grandfather, grandmother, grandson, grater, hard worker, hater,
      hates, hoarder, hobbyist, holder, holidaymaker, home owner, homeowner, hugger, husband,
      iron man, junkie, killer, knocker, lavender, lawn mower, lawnmower, legal tender, lighter,
      likes, listener, loser, lover, loves, married, masher, merrymaker, mischief maker, monster,
      murderer, neighbor, neighbour, nephew, nerd, networker, niece, night owl, noisemaker, opener,
      pacemaker, passer-by, peacemaker, people pleaser, pepper, pet owner, piggy bank, pipe cleaner,
      pirate, platter, poacher, poster, powder, record player, refrigerator, river, river bank,
      robber, role model, saucer, scammer, scientologist, scooter, screwdriver, shaker, shoplifter,
      shoulder, shower, sister, skyscraper, sleeper, slipper, smooth operator, smuggler, sneaker,
      snob, softener, son, spectator, spider, spotter, spouse, stapler, sticker, stranger, survivor,
      sweater, talker, tea drinker, team player, teenager, thief, thinker, tiger, tin man, toaster,
      tower, trouble maker, troublemaker, trouser, vacuum cleaner, victim, wants, watcher,
      water heater, widow, widower, wife, winner, wishes, wonder
    ignore: >-
      a, aboard, abroad, accredited, after, again, all, allied, am, an, another, applied, are,
      aspiring, assisted, basic, better, big, bitter, burger, but, casual, center, centre,
      certified, chamber, chartered, cheaper, class, clever, company, consumer, corner, cover,
      current, currently, day, de, deputy, designate, development, digital, direct, disaster,
      disorder, door to door, drive-through, du, either, elect, emerita, emeritus, employed, en,
      entry level, ever, experienced, extraordinaire, feather, field, firm, first, first line,
      former, freelance, front line, frontline, full time, global, good, grade, greater, hammer,
      her, here, higher, his, home, however, hunger, i, ii, iii, im, in-house, independent,
      industry, inner, interim, international, is, iv, jr, junior, ladder, large, later, leading,
      letter, level, licensed, line of business, living, local, looking, lower, managing, manner,
      market, matter, mid level, miscellaneous, mixed, modern, my, national, new, night, nights,
      number, offer, older, on-call, onboard, online, onsite, order, organ, organic, other, our,
      outer, over, overseas, own, part time, per, personal, point of sale, preparation, product,
      products, professional services, proper, public, qualified, quarter, rather, regional,
      registered, related, remote, seasonal, second, sector, self, senior, service, services, shift,
      sign-in, similar, since, small, sober, special, sr, stand-up, state, summer, super, support,
      system, systems, technical, temporary, the, their, there, third, today, together, too, uk,
      under, universal, until, upper, us, user, v, various, walk-in, weather, weekend, whatever,
      whether, while, winter, work, working, works, younger
    categories:
      Healthcare:
        means: >-
          Doctors, nurses, therapists, psychologists, health counsellors, vets, pharmacists,
          paramedics, care aides, dietitians.
        phrases: >-
          -dontist, -iatrist, -oncologist, -pathologist, -radiologist, -surgeon, -therapist,
          acupuncturist, allergist, anaesthesiologist, anaesthetic technician, anaesthetist,
          andrologist, anesthesiologist, anesthetist, apothecary, athletic therapist, audiologist,
          audiometrist, behavior analyst, behavior technician, behaviour analyst, birth attendant,
          bonesetter, cardiographer, cardiologist, care aide, care assistant, care attendant,
          care companion, care giver, care provider, care worker, caregiver, carer,
          child life specialist, childbirth educator, chiropodist, chiropractor, clinical coder,
          clinical officer, clinician, cna, community health worker, counsellor, counselor, crna,
          cytotechnologist, dentist, denturist, dermatologist, diabetes educator, diabetologist,
          dietician, dietitian, direct support professional, dispenser, dispensing optician, doctor,
          dosimetrist, doula, echocardiographer, elder caretaker, embryologist,
          emergency medical technician, emt, endocrinologist, endodontist, exercise physiologist,
          exercise therapist, family practitioner, feldsher, first aider, gastroenterologist,
          general practitioner, geriatric caretaker, geriatrician, geriatrist, gp, gynaecologist,
          gynecologist, haematologist, hakim, hca, healer, health coach, health educator,
          health visitor, hearing aid specialist, hematologist, hepatologist, herbalist,
          histotechnician, histotechnologist, home aide, home help, homeopath, hospital porter,
          hospitalist, house officer, house physician, hygienist, hypnotherapist,
          immunohematologist, intensivist, internist, interventionist, kinesiologist,
          kinesiotherapist, lactation consultant, laryngologist, logopedist, lpn, lvn, mammographer,
          masseur, masseuse, matron, md, medic, medical biller, medical biologist, medical coder,
          medical examiner, medical lab scientist, medical lab tech, medical lab technician,
          medical lab technologist, medical laboratory scientist, medical laboratory technician,
          medical laboratory technologist, medical officer, medical registrar, medical resident,
          medical responder, medical scribe, medicine man, medicine woman, midwife, naturopath,
          neonatologist, nephrologist, neurologist, neurophysiologist, neuropsychologist,
          neurosurgeon, np, nurse, nurse educator, nurse practitioner, nursing sister, nutritionist,
          ob and gyn, ob gyn, obgyn, obstetrician, ocularist, oncologist, ophthalmologist, optician,
          optometric assistant, optometrist, optometry assistant, orderly, orthodontist, orthoptist,
          orthotist, osteopath, otolaryngologist, otologist, otorhinolaryngologist, paediatrician,
          paramedic, pathologist, pediatrician, pedorthist, perfusionist, perinatologist,
          periodontist, personal care aide, personal care assistant, personal care attendant,
          personal care worker, pharmacist, pharmacy dispenser, phlebotomist, physician, physio,
          physiotherapist, podiatrist, polysomnographer, practitioner of traditional medicine,
          proctologist, prosthetist, prosthodontist, psw, psychiatrist, psychoanalyst, psychologist,
          psychotherapist, pulmonologist, radiographer, radiologist, reflexologist, reiki master,
          resident physician, residential aide, rheumatologist, rn, sanitarian, sexologist,
          social care worker, sonographer, speech pathologist, stretcher bearer, support worker,
          surgeon, surgical registrar, surgical resident, therapist, trichologist, urologist,
          vaidya, venereologist, vet, veterinarian, ward sister, wet nurse
        hints: >-
          acupuncture, addiction, aged care, ambulance, anaesthesia, anaesthetic, anesthesia,
          assisted living, audiology, ayurvedic, behavioral health, blood bank, cardiac, cardiology,
          cardiovascular, care, care home, chiropractic, clinic, clinical, clinical laboratory,
          community health, counseling, counselling, cytology, decontamination, dental, dental lab,
          dental laboratory, dentistry, dermatology, diabetes, diagnostic, diagnostic imaging,
          dialysis, dietary, dietetic, dietetics, dispensing, ecg, eeg, ekg, elder care, eldercare,
          elderly care, emergency medical, emergency room, ems, endoscopy, environmental health, er,
          first aid, geriatric, grief, health, health care, health information, health records,
          health services, healthcare, hearing, hearing aid, histology, holistic, home care,
          home health, homeopathic, hospice, hospital, icu, imaging, infection control,
          intensive care, long-term care, mammography, marriage, massage, maternity, medical,
          medical equipment, medical imaging, medical lab, medical laboratory, medical records,
          medication, medicine, mental health, midwifery, mri, neonatal, neurology,
          nuclear medicine, nursing, nursing home, nutrition, obstetric, occupational health,
          occupational therapy, oncology, operating department, operating room, operating theatre,
          ophthalmic, ophthalmic laboratory, optical, optometric, optometry, orthopaedic,
          orthopedic, orthotic, paediatric, palliative, paramedical, pathology,
          pathology laboratory, patient, pediatric, personal care, pharmaceutical, pharmacy,
          phlebotomy, physical therapy, physiotherapy, podiatry, prosthetic, psychiatric,
          psychological, psychology, public health, radiation, radiography, radiologic,
          radiological, radiology, radiotherapy, rehab, rehabilitation, reiki, residential care,
          respiratory, social care, sonography, speech, sterile processing, sterile services,
          sterilisation, sterilization, substance abuse, surgery, surgical, telehealth, therapeutic,
          therapeutic equipment, therapy, trauma, ultrasound, vaccination, veterinary, ward, x-ray
        things: >-
          blood, cancer, cardiopulmonary, disease, elderly, eye, herbal, lactation, neurodiagnostic,
          pulmonary, renal, sleep, vascular, wound
        claims: >-
          adviser, advisor, aide, assistant, coordinator, educator, expert, monitor, practitioner,
          preparer, professional, specialist, tech, technician, technologist, worker
      IT & Software:
        means: >-
          Developers; software, data, machine learning and network engineers; data scientists and
          data analysts; computer security; IT support; product managers.
        phrases: >-
          agile coach, application administrator, application analyst, application engineer,
          bioinformatics engineer, build engineer, chief information officer, chief product officer,
          chief technical officer, chief technology officer, cio, ciso, coder, computer operator,
          cryptographer, cto, data analyst, data annotator, data labeler, data modeler,
          data modeller, data scientist, data steward, database designer, dba, dev, developer,
          developer advocate, developer relations, director of product, enterprise architect,
          ethical hacker, firmware engineer, game engineer, hacker, head of product, informatician,
          information architect, information security officer, infrastructure engineer,
          mobile engineer, network designer, network planner, penetration tester, pentester,
          platform engineer, product lead, product manager, product owner, programmer,
          prompt engineer, qa engineer, quality assurance analyst, quality assurance engineer,
          release engineer, scrum master, sde, security administrator, security analyst,
          security architect, security consultant, security engineer, security researcher,
          security specialist, server admin, server administrator, server engineer,
          site reliability engineer, software designer, solutions architect, solutions engineer,
          sre, support analyst, support engineer, swe, sysadmin, system integrator, systems admin,
          systems administrator, systems analyst, systems architect, systems designer, tech,
          tech lead, technical architect, technical consultant, technical lead,
          technical program manager, technical project manager, technical support specialist,
          technologist, test analyst, test automation engineer, tester, vp of product, web master,
          webmaster
        hints: >-
          accessibility, ai, analytics, android, app, app development, application,
          application security, applications, apps, ar, artificial intelligence, augmented reality,
          aws, azure, back end, backend, bi, big data, blockchain, business intelligence, cloud,
          cloud security, coding, communications technology, computer, computer hardware support,
          computer network, computer science, computer security, computer support, computer systems,
          computer vision, computing, cyber, cyber security, cybersecurity, data, data center,
          data centre, data engineering, data science, data warehouse, data warehousing, database,
          deep learning, desktop, devops, devsecops, digital forensics, distributed systems,
          embedded, erp, front end, frontend, full stack, fullstack, game development, gis,
          hardware support, help desk, helpdesk, ict, ict security, ict services,
          identity and access, incident response, informatics,
          information and communication technology, information and communications technology,
          information security, information systems, information technology, infosec, internet,
          intranet, ios, iot, it, it security, it services, java, javascript, kubernetes, lan,
          linux, machine learning, mainframe, microsoft, middleware, ml, mlops, network,
          network security, networking, nlp, noc, oracle, pc, programming, python, qa,
          quality assurance, saas, salesforce, sap, security operations, server and network,
          service desk, site reliability, soc, software, software development, software engineering,
          sql, tech support, technical support, technology, technology services,
          threat intelligence, unix, user support, virtual reality, vr, vulnerability, web,
          web development, web services, web3, website
        claims: >-
          architect, contractor, engineer, operator, project manager, support worker
      Marketing & HR:
        means: >-
          Marketing, advertising, public relations, communications, social media managers,
          copywriters, recruiters, human resources.
        phrases: >-
          account planner, advertiser, brand ambassador, brand strategist, canvasser,
          career adviser, career advisor, career coach, career counsellor, career counselor,
          chief people officer, chro, cmo, community manager, content manager, content strategist,
          copy writer, copywriter, corporate trainer, creative strategist, digital strategist,
          employment counsellor, employment counselor, growth hacker, head of people, headhunter,
          hr business partner, hr generalist, hrbp, human resources business partner, job analyst,
          labor negotiator, market research analyst, market researcher, marketeer, marketer,
          media buyer, media planner, people manager, people partner, personnel assistant,
          personnel consultant, personnel director, personnel manager, personnel officer,
          personnel professional, personnel specialist, press officer, press secretary, promoter,
          public information officer, publicist, recruiter, recruitment consultant, sourcer,
          spin doctor, spokesman, spokesperson, spokeswoman, staff trainer
        hints: >-
          ad, advertising, benefits, brand, branding, campaign, careers, comms, communications,
          compensation, consumer insights, corporate communications, crm, dei, direct mail,
          diversity, diversity and inclusion, employee benefits, employee relations, employment,
          engagement, growth, hr, human capital, human resource, human resources, inclusion,
          industrial relations, influencer marketing, investor relations, job placement,
          labor relations, labour relations, learning and development, market research, marketing,
          media relations, onboarding, organisational development, organizational development,
          outplacement, people and culture, people operations, placement, ppc, pr, promotion,
          promotional, promotions, public affairs, public relations, publicity, recruiting,
          recruitment, remuneration, reward, sem, seo, social media, sponsorship, staff development,
          staff training, staffing, talent, talent acquisition, training, training and development,
          workforce
        claims: >-
          executive, operations manager, project manager
      Professor:
        means: >-
          University and college teaching.
        decisive: >-
          postsecondary
        phrases: >-
          academic, adjunct, college president, dean, department chair, faculty, faculty member,
          head of faculty, lecturer, postsecondary teacher, prof, professor, professor emerita,
          professor emeritus, provost, rector of a university, teaching fellow,
          university chancellor, university president, university reader, vice chancellor
        hints: >-
          academia, college, community college, further education, higher education, polytechnic,
          post-secondary, postsecondary education, tertiary, tertiary education, university
        claims: >-
          educator, instructor, teacher, tutor
      Teacher:
        means: >-
          School and nursery teachers, tutors, teaching assistants, principals, school counsellors,
          librarians, childcare.
        phrases: >-
          academic adviser, academic advisor, academic coach, academic counselor,
          admissions counselor, assistant principal, au pair, baby sitter, babysitter,
          bibliographer, camp counselor, cataloger, cataloguer, child care assistant,
          child care provider, child care worker, child carer, child minder, childcare provider,
          childminder, college counselor, computer trainer, curriculum designer,
          curriculum developer, curriculum writer, day care provider, e-learning developer,
          educationalist, educationist, educator, governess, guidance counsellor,
          guidance counselor, gym teacher, head master, head of school, head teacher, headmaster,
          headmistress, headteacher, houseparent, information technology trainer,
          instructional coach, instructional designer, instructor, invigilator, it trainer,
          language coach, language trainer, learning designer, learning experience designer,
          learning support assistant, librarian, literacy coach, lunchtime supervisor, nanny,
          nursemaid, nursery nurse, paraeducator, paraprofessional, pedagogue, play worker,
          playground supervisor, playworker, preceptor, proctor, reading specialist,
          school inspector, school librarian, school media specialist, schoolmaster, schoolmistress,
          schoolteacher, senco, sports teacher, student teacher, teacher, teacher trainer,
          teaching aide, teaching assistant, technology trainer, tutor, vice principal
        generic: >-
          principal
        paired: >-
          monitor
        hints: >-
          adult education, after school, child care, child development, childcare, classroom,
          crèche, curriculum, day care, daycare, e-learning, early childhood, early years,
          education, education methods, educational, elementary school, esl, exam, examination,
          high school, instructional, kindergarten, learning support, library, literacy,
          middle school, montessori, nursery, pedagogical, physical education, playgroup,
          pre school, pre-k, preschool, primary school, school, secondary school, special education,
          special needs, teaching, tuition, tutoring, vocational education
        things: >-
          child, children, learning, playground
        claims: >-
          aide, clerk, coordinator, counsellor, counselor, guide, helper, monitor, specialist,
          supervisor, support worker, worker
      Hospitality & Retail:
        means: >-
          Chefs, bakers, baristas, waiters, hotel and shop staff, shop, restaurant and cafe owners,
          flight attendants, tour guides, event planners, hair and beauty, customer service,
          cleaners.
        phrases: >-
          -monger, aesthetician, air hostess, antique dealer, bagger, baker, bar back, bar staff,
          bar tender, barback, barber, barista, barkeep, barkeeper, barker, barmaid, barman,
          barperson, bartender, beautician, beauty consultant, beauty therapist, bell captain,
          bellboy, bellhop, bellman, bingo caller, blackjack dealer, body piercer, bookie,
          bookmaker, bookseller, bootblack, braider, bread maker, breadmaker, brow artist,
          burger flipper, bus boy, bus person, busboy, busperson, busser, butcher, butler,
          cabin crew, cake decorator, cake designer, cake maker, cakemaker, candy maker,
          car park attendant, car wash attendant, car washer, card dealer, caretaker, cart pusher,
          cashier, casino dealer, caterer, chaiwala, chambermaid, charlady, charwoman,
          checkout operator, cheesemonger, chef, chocolate maker, chocolatier, cicerone, cleaner,
          cleaning lady, cloakroom attendant, coffee roaster, coffee seller, commis, companion,
          concierge, confectioner, cook, cosmetologist, costermonger, counter clerk, counter hand,
          counterhand, croupier, custodian, customer adviser, customer advisor, customer assistant,
          customer care executive, customer service executive, customer support executive,
          demonstrator, dinner lady, dish washer, dishwasher, domestic, domestic helper,
          domestic worker, door keeper, doorkeeper, doorman, doorperson, draper, dry cleaner,
          dry cleaning presser, electrologist, esthetician, event organiser, event organizer,
          event planner, fast food preparer, fishmonger, flight attendant, floral designer, florist,
          food and beverage server, food preparer, food runner, food truck driver,
          food truck operator, footman, front desk agent, fruiterer, fuel attendant, gaming dealer,
          garde manger, gas station attendant, gate agent, greengrocer, greeter, grocer, groomer,
          guide, haberdasher, hair colorist, hair dresser, hairdresser, hairstylist, hall porter,
          hand launderer, hawker, head waiter, headwaiter, host, hostess, hotel keeper, hotelier,
          house keeper, house maid, houseboy, housekeeper, housemaid, houseman, innkeeper, ironer,
          janitor, kitchen hand, kitchen porter, lady's maid, lash artist, lash technician,
          launderer, laundress, laundry presser, laundryman, leaflet distributor, lift attendant,
          linen keeper, lunch lady, maid, maître d, maître d'hôtel, majordomo, make up artist,
          makeup artist, manicurist, market trader, meat cutter, merchandiser, mixologist,
          nail artist, newsagent, night auditor, night porter, parking attendant, pastry maker,
          patissiere, pâtissier, peddler, pedicurist, pedlar, personal service worker,
          personal services worker, petrol pump attendant, piercer, pit boss, pitmaster,
          pizza maker, pizzaiolo, poker dealer, pool attendant, porter, pot washer, potwasher,
          pub landlady, pub landlord, publican, pump attendant, purser, recipe developer,
          recreation attendant, rental clerk, restauranteur, restaurateur, retailer, room attendant,
          salad maker, sales assistant, sales associate, sales clerk, sales worker, salesclerk,
          sandwich artist, sandwich maker, saucier, scullion, seller, servant, server,
          service station attendant, shampooer, shelf filler, shelf stacker, shelf stocker,
          shoe cleaner, shoe polisher, shoe shine, shoe shiner, shoeshiner, shop assistant,
          shop keeper, shop sales assistant, shopkeeper, shopper, skycap, sommelier, spa therapist,
          stall holder, stallholder, stationer, steward, stewardess, stock filler, stocker,
          store keeper, storekeeper, street trader, stylist, tea lady, tea maker, tea master,
          tea seller, ticket agent, ticket collector, ticket seller, ticket taker, till operator,
          tobacconist, tour leader, tout, travel agent, trolley collector, usher, usherette, valet,
          valeter, vehicle washer, vendor, wait staff, waiter, waitperson, waitress, waitstaff,
          washer, window dresser, window washer, wine taster
        generic: >-
          attendant
        paired: >-
          flipper, preparer, scooper, taster, threader, waxer
        hints: >-
          accommodation, airbnb, airline ticket, amusement, amusement park, arcade, b&b, bakery,
          banquet, bar, barbering, barbershop, beauty, bed and breakfast, betting, bingo, bistro,
          bodega, bookshop, bookstore, boutique, box office, brasserie, buffet, burger king,
          butcher shop, butchery, cabin, cafe, cafeteria, call center, call centre, camp site,
          campground, campsite, canteen, car rental, car wash, casino, catering, checkout, cleaning,
          cleaning services, cloakroom, coat check, coffee shop, concession, conference,
          contact center, contact centre, convenience store, convention, cosmetics, cosmetology,
          costco, cruise, culinary, custodial, customer care, customer experience,
          customer relations, customer service, customer services, customer support, deli,
          department store, diner, dining, dining room, domestic service, dry cleaning, duty free,
          event, fast food, flower shop, food and beverage, food court, food preparation,
          food service, food services, food serving, food truck, forecourt, front of house,
          gambling, gaming, gas station, gift shop, grocery, guest house, guest services,
          guesthouse, hairdressing, holiday, hospitality, hostel, hotel, household, housekeeping,
          housekeeping services, ikea, in-flight, inn, janitorial, kfc, kiosk, kitchen, launderette,
          laundromat, laundry, lodging, mall, market stall, mcdonald's, merchandising, motel,
          newsstand, nightclub, parking, patisserie, petrol station, pizzeria, pub, reservations,
          resort, restaurant, retail, retail sales, retail trade, room service, sales floor, salon,
          service station, shop, shop sales, showroom, skin care, skincare, snack bar, spa, stall,
          starbucks, store, street food, supermarket, takeaway, tavern, tea room, tesco, theme park,
          ticketing, tour, tourism, tourist, travel, visitor services, walmart, wedding
        things: >-
          beverage, bread, brow, cake, candy, chocolate, cocktail, coffee, cosmetic, counter,
          customer, dessert, dish, eyebrow, eyelash, food, guest, hair, ice cream, lash, lobby,
          locker room, lottery, luggage, make-up, makeup, meal, meeting, menu, nail, party,
          passenger, pastry, perfume, pizza, pot, rental, restroom, salad, sandwich, sushi, tea,
          ticket, toilet, visitor, wine
        claims: >-
          adviser, advisor, agent, assistant, associate, boy, checker, clerk, collector, consultant,
          coordinator, crew, crew member, dealer, director, employee, expert, girl, hand, helper,
          keeper, lady, lead, man, manager, officer, operations manager, operator, owner, planner,
          professional, proprietor, receptionist, rep, representative, salesman, salesperson,
          saleswoman, specialist, staff, supervisor, team member, tech, technician, worker
      Social Impact & Nonprofit:
        means: >-
          Social workers, activists, community organisers, charity and NGO staff, clergy.
        phrases: >-
          abbess, abbot, activist, advocate, aid worker, almoner, archbishop, archdeacon, ayatollah,
          bishop, campaigner, cantor, cardinal, case coordinator, case manager, case worker,
          caseworker, catechist, changemaker, chaplain, churchwarden, clergy, clergyman,
          clergywoman, cleric, community builder, community developer, community educator,
          community elder, community support worker, curate, deacon, deaconess, development worker,
          ecclesiastic, elder, environmentalist, evangelist, executive director, faith healer,
          family support worker, family worker, friar, fundraiser, grant writer, granthi,
          housing officer, human rights defender, humanitarian, imam, knowledge keeper, lama,
          lay reader, lcsw, mentor, minister, minister of religion, missionary, monk, muezzin,
          mufti, mullah, nun, organiser, organizer, pandit, parson, pastor, peacebuilder,
          peer support specialist, peer support worker, philanthropist, pope, preacher,
          preservationist, priest, priestess, pujari, rabbi, rector, relief worker, reverend,
          sacristan, sexton, shaman, shop steward, social entrepreneur, social justice educator,
          social worker, swami, trade union official, trade unionist, tribal elder, union official,
          verger, vicar, volunteer, youth support worker, youth worker
        hints: >-
          activism, advocacy, asylum, charitable, charity, child and family, child protection,
          child welfare, children's services, church, civil rights, community, community center,
          community development, community service, community services, congregation, crisis,
          cultural, diocese, disability, disaster relief, domestic violence, donor, faith,
          family services, family support, food bank, foundation, fundraising, grants, homeless,
          homelessness, housing, human rights, human service, human services, humanitarian aid,
          international development, labor union, lgbtq, ministry, mosque, ngo, non-profit,
          nonprofit, not for profit, outreach, parish, pastoral, peace corps, philanthropy, refugee,
          religion, religious, resettlement, shelter, social enterprise, social impact,
          social justice, social service, social services, social welfare, social work,
          special-interest, synagogue, temple, trade union, union, victim support, voluntary,
          welfare, worship, youth, youth services
        vague: >-
          social
        claims: >-
          ceo, chief executive, chief executive officer, cofounder, counsellor, counselor,
          executive, founder, official, operations manager, project manager, support worker
      Creative & Design:
        means: >-
          Artists, designers (including UX), architects, musicians, actors, photographers,
          film-makers, animators.
        phrases: >-
          accompanist, accordionist, acrobat, actor, actress, aerialist, animator, architect,
          arranger, art dealer, art director, artisan, artist, artiste, audio engineer, balladeer,
          ballerina, band leader, bandleader, banjoist, baritone, bass player, bassist, bassoonist,
          beadworker, beatmaker, boom operator, busker, calligrapher, camera operator, cameraman,
          cameraperson, camerawoman, candle maker, caricaturist, cartoonist, carver, cellist,
          ceramicist, ceramist, choirmaster, choreographer, chorister, cinematographer,
          circus performer, clarinetist, clarinettist, clown, colorist, colourist, comedian,
          comedienne, comic, composer, compositor, concertmaster, conductor, contortionist,
          costumer, costumier, couturier, crafter, crooner, dancer, dancing master, decorator,
          design researcher, designer, director of photography, disc jockey, dj, documentarian,
          drag king, drag queen, dramaturg, drummer, engraver, entertainer, escapologist, etcher,
          fashion stylist, fiddler, film editor, film extra, film maker, filmmaker, fire eater,
          flautist, flutist, foley artist, food stylist, gaffer, gallerist, glass artist,
          glass blower, glassblower, goldsmith, griot, guitar player, guitarist, harpist,
          harpsichordist, hypnotist, illusionist, illustrator, impersonator, impressionist,
          instrumentalist, interior stylist, jeweler, jeweller, jewellery maker, jewelry maker,
          juggler, key grip, keyboard player, keyboardist, landscape painter, layout artist,
          letterer, lyricist, maestro, magician, mangaka, mastering engineer, milliner, mime,
          mixing engineer, model, modeler, modeller, muralist, musician, oboist, orchestrator,
          organist, painter, percussionist, performer, perfumer, photo editor, photographer,
          pianist, piano player, piper, portrait painter, portraitist, potter, printmaker,
          production assistant, projectionist, prompter, prop maker, prop master, puppet master,
          puppeteer, quilter, rapper, recording engineer, recordist, retoucher, ringmaster, roadie,
          saxophonist, sculptor, sculptress, showrunner, sign writer, signwriter, silversmith,
          singer, sitarist, snake charmer, soap maker, soloist, songwriter, soprano, sound editor,
          sound engineer, sound mixer, sound recordist, stage manager, stagehand, storyboarder,
          storyteller, stunt double, stuntman, stuntwoman, supermodel, tattooer, tattooist, tenor,
          thespian, tightrope walker, toymaker, trombonist, trumpeter, typographer,
          user experience researcher, user researcher, ux researcher, ventriloquist, vfx artist,
          video editor, video producer, videographer, violinist, violist, vocalist, voice over,
          wardrobe stylist, watercolorist, watercolourist, woodcarver
        generic: >-
          producer
        hints: >-
          acting, animation, architectural, architecture, art, artistic, arts, audio,
          audio engineering, audio-visual, audiovisual, av, ballet, band, camera, cast, casting,
          ceramic art, choir, choral, cinema, circus, comedy, concert, costume, creative, dance,
          design, documentary, drama, ensemble, entertainment, fashion, film, fine art, fine arts,
          gallery, game, graphic, graphics, illustration, interior, interior design, lighting,
          motion picture, movie, multimedia, music, musical, opera, orchestra, performing arts,
          photo, photographic, photography, pottery, props, puppet, record label, recording, scenic,
          sculpture, set design, sound, sound engineering, special effects, stage, studio, stunt,
          tattoo, theater, theatre, theatrical, troupe, ui, user experience, ux, vfx, video,
          video game, visual arts, visual effects, wardrobe
        things: >-
          accordion, bagpipe, banjo, bass, cello, clarinet, drum, flute, guitar, harp, horn, jazz,
          mural, oboe, percussion, piano, portrait, saxophone, sitar, tabla, trombone, trumpet,
          tuba, ukulele, viola, violin, watercolor, watercolour
        claims: >-
          member, operator, player, specialist, technician
      Business & Finance:
        means: >-
          Accountants, bankers, analysts, consultants, executives, entrepreneurs, sales, real
          estate, project and operations managers.
        phrases: >-
          account collector, account executive, account manager, accountant, actuary, adjuster,
          administrator of estates, appraiser, arbitrageur, auctioneer, auditor, banker,
          bill collector, board chair, board member, book keeper, booking agent, bookkeeper, boss,
          broker, bursar, business agent, business analyst, business coach, business developer,
          business man, business person, business woman, businessman, businessowner, businessperson,
          businesswoman, buyer, capitalist, ceo, cfa, cfo, chair of the board, chairman,
          chairperson, chairwoman, chartered secretary, charterer, chief executive,
          chief executive officer, chief financial officer, chief of staff, chief operating officer,
          chief operations officer, clearing agent, co-owner, cofounder, commercial traveler,
          commercial traveller, commission agent, company secretary, comptroller, concessionaire,
          coo, cpa, credit counselor, customs broker, dealer, debt collector, demand planner,
          distributor, dropshipper, entrepreneur, equity research analyst, estate agent, estimator,
          executive, executive coach, exporter, financial controller, financial counsellor,
          financial counselor, financier, forwarding agent, founder, franchisee, franchisor,
          freight forwarder, importer, industrialist, insolvency practitioner, insurer,
          investment research analyst, investor, jobber, land developer, landlady, landlord, lender,
          lessor, letting agent, liquidator, literary agent, logistician, loss assessor, magnate,
          management analyst, management consultant, merchant, mogul, money changer, money lender,
          moneylender, negotiator, operations analyst, operations manager,
          operations research analyst, paraplanner, pawnbroker, production planner, project manager,
          property assessor, property developer, proprietress, purchaser, quant,
          real estate developer, realtor, rent collector, reseller, revaluer, sales agent,
          sales engineer, sales person, sales rep, sales representative, saleslady, salesman,
          salesperson, saleswoman, shareholder, ship chandler, shipbroker, shipowner,
          shipping agent, solopreneur, speculator, sports agent, stock broker, stockbroker,
          strategy consultant, supplier, sustainability consultant, talent agent, tax preparer,
          tech executive, technology executive, telemarketer, teller, trader, treasurer, trustee,
          tycoon, underwriter, valuator, valuer, wholesaler
        generic: >-
          analyst, area manager, branch manager, business owner, chief, commercial director,
          commercial manager, consultant, director, duty manager, evp, exec, general manager, head,
          line manager, manager, manageress, managing director, owner, owner operator, partner,
          plant director, president, production manager, program director, program manager,
          programme director, programme manager, project coordinator, project lead, proprietor,
          self-employed, shift leader, shift manager, shift supervisor, small business owner,
          strategist, svp, team lead, team leader, vice president, vp
        hints: >-
          account, accountancy, accounting, accounts, acquisitions, actuarial, annuity, asset,
          auction, audit, auditing, b2b, bank, banking, billing, bond, bookkeeping, brokerage,
          budget, budgeting, business, business administration, business development,
          business services, buying, capital markets, claims, client, collections, commerce,
          commodities, commodity, compliance, consultancy, consulting, contracts, corporate, cost,
          credit, credit union, crypto, cryptocurrency, currency, customer success, dealership,
          debt, derivatives, distribution, e-commerce, ecommerce, economic development, equities,
          equity, esg, estate, export, finance, financial, financial services, fintech, fiscal,
          fixed income, foreign exchange, forex, franchise, fraud, fund, futures, hedge fund,
          import, income tax, insurance, investing, investment, investments, leasing, lending,
          lettings, loan, logistics, m&a, mail order, merchant services, mergers, microfinance,
          money, mortgage, mutual fund, partnerships, payroll, pension, pensions,
          policy and planning, portfolio, pricing, private equity, procurement, property,
          property management, purchasing, quantitative, real estate, realty, reinsurance,
          retirement, revenue, risk, sales, securities, services and administration, shares,
          sourcing, start up, startup, stock market, strategy, superannuation, supply, supply chain,
          sustainability, tax, taxation, telemarketing, telesales, trade, trading, treasury,
          underwriting, valuation, vendor management, venture capital, wealth, wholesale
        vague: >-
          branch, commercial, management, operations, organisation, organization, program,
          programme, project
        claims: >-
          interviewer, operator
      Skilled Worker:
        means: >-
          Trades, construction, mechanics, factory and warehouse work, farming, fishing, gardening.
        phrases: >-
          -blaster, -breeder, -builder, -cutter, -driller, -fitter, -grower, -herd, -maker, -molder,
          -moulder, -packer, -picker, -setter, -smith, -turner, -worker, -wright,
          aircraft technician, animal producer, annealer, anodiser, anodizer, apiarist, applicator,
          aquaculturist, arboriculturist, arborist, armorer, armourer, artificer, asphalter,
          assembler, auto painter, autoworker, aviation technician, axeman, baggage handler, baler,
          banksman, basketweaver, batchmaker, beamer, bee keeper, beekeeper, bell founder, beveler,
          beveller, bidi roller, bill poster, billposter, bin man, binman, blacksmith, blaster,
          bleacher, blocklayer, blue collar worker, boatbuilder, boiler cleaner, boiler engineer,
          boilermaker, boilerman, bolter, boner, bookbinder, bottler, brakeman, brazer, brazier,
          breeder, brewer, brewmaster, brickie, bricklayer, bricky, brushhand, budder, builder,
          building inspector, bulldozer driver, burnisher, bus technician, cabinetmaker, cabler,
          calenderer, calibrator, canner, carder, cargo handler, carpenter, carpetlayer, caulker,
          cellarhand, cellarman, charcoal burner, cheesemaker, chemical worker, chick sexer,
          chimney cleaner, chimney sweep, chimney sweeper, chimneysweep, chipper, chippy, chopper,
          churner, cigar roller, clockmaker, cnc programmer, coal miner, coalman, coater, cobbler,
          comber, combine driver, commercial diver, commercial painter, concreter,
          construction painter, contractor, control programmer, cooper, coppicer, cordwainer,
          corsetiere, coupler, cowboy, cowgirl, cowhand, cowman, crabber, craft worker, craftsman,
          craftsperson, craftswoman, crane driver, craneman, crofter, cultivator, currier, cutter,
          dairymaid, dairyman, dairywoman, day worker, debarker, deboner, deburrer, deck hand,
          decker, deckhand, demolisher, derrickhand, derrickman, detailer, die caster, digger,
          digger driver, dismantler, distiller, ditch cleaner, ditcher, diver, docker, dockhand,
          dockworker, doffer, dogman, drain cleaner, dredger, dressmaker, driller, drover,
          dry liner, dryliner, drywaller, dumper driver, dustman, dyer, electrical apprentice,
          electrical foreman, electrical helper, electrical inspector, electrical supervisor,
          electrical technician, electrical worker, electrician, electromechanic,
          electronics technician, electronics worker, electroplater, elementary occupation,
          elementary worker, embosser, embroiderer, emptier, enameler, enameller, energy worker,
          erector, eviscerator, excavator driver, exterminator, extruder, fabricator, faller,
          farm contractor, farm hand, farmer, farmhand, farmwife, farmworker, farrier, feller,
          fellmonger, fermenter, fettler, field worker, fieldhand, filleter, finisher, firer,
          firewood collector, fish gutter, fish processor, fisher, fisherfolk, fisherman,
          fisherperson, fisherwoman, fitter, fixer, flagger, flagman, flesher, floorer, floorhand,
          flooring contractor, floorlayer, floriculturist, food grader, forager, foreman,
          foreperson, forester, forewoman, forgeman, fork lift driver, forklift driver,
          forklift operator, forklift truck driver, foundryman, framer, freight handler, fueler,
          fuller, fumigator, furnaceman, furniture remover, furrier, galvaniser, galvanizer,
          game keeper, gamekeeper, ganger, garbage collector, gardener, gas safe engineer, gasman,
          gatherer, gaucho, gauger, general worker, gilder, ginner, glassworker, glazer, glazier,
          glover, gluer, grader, grader driver, grafter, gravedigger, grazier, greaser, greenkeeper,
          greenskeeper, grinder, ground crew, ground handler, grounds keeper, groundskeeper,
          groundsman, groundsperson, groundworker, grouter, grower, gunsmith, hammerman, hand sewer,
          handicraft worker, handy man, handyman, handyperson, handywoman, hardener, harpooner,
          harvester, harvester driver, hatter, heating engineer, heaver, hedgelayer, hedger, hemmer,
          herder, herdsman, herdsperson, herdswoman, hewer, hod carrier, hodman, hoistman,
          home inspector, honer, horologist, horse groom, horseshoer, horticulturalist,
          horticulturist, house painter, hunter, hunter gatherer, husbandman, industrial painter,
          industrial technician, industrial truck operator, industrial worker, inseminator,
          installer, insulator, iron founder, ironsmith, ironworker, jack of all trades, jackaroo,
          jillaroo, joiner, jointer, journeywoman, kilnman, knitter, labeler, labeller, laborer,
          labourer, lacer, lacquerer, lagger, laminator, landscaper, lapidary, lapper, lasher,
          laster, lather, lead burner, leatherworker, lift engineer, lift truck driver,
          lift truck operator, lifting truck operator, lighthouse keeper, line lead, line operator,
          line supervisor, line worker, lineman, linesman, linesperson, lineworker, linker,
          lithographer, loader, loader driver, lobsterman, lock keeper, locksmith, logger,
          longshoreman, looper, lopper, lumberjack, lumberman, lumper, luthier, machine minder,
          machine operator, machine tender, machinist, maintainer, maker, maltster, manual worker,
          market gardener, mason, material handler, meat processor, mechanic, mechanical technician,
          mechanician, mender, metallizer, metalsmith, metalworker, meter collector, meter reader,
          migrant worker, milker, milkmaid, miller, millhand, millwright, miner, molder,
          monumental mason, motor vehicle technician, moulder, mover, nailer, navvy, net mender,
          nuclear worker, nurseryman, odd job man, odd job person, odd job worker, odd-jobber,
          offbearer, oiler, operating engineer, operator, orchardist, order filler, order selector,
          organ builder, overhauler, oysterman, package handler, packager, packer,
          painter and decorator, painter decorator, palletiser, palletizer, panel beater,
          paper hanger, paperhanger, pastoralist, pattern maker, paver, pavior, paviour,
          pearl diver, peasant, pest controller, pesticide applicator, petroleum worker,
          piano tuner, picker, picker packer, pickler, pile driver, pipefitter, pipelayer,
          pisciculturist, pitman, plaiter, planer, plant driver, plant nursery owner,
          plant nursery worker, planter, plasterer, platelayer, plater, pleater, ploughman, plowman,
          plucker, plumber, pointsman, polisher, pool technician, potman, poultryman,
          pre-press technician, prepress technician, presser, pressman, printer,
          printing press operator, process controller, process worker, production associate,
          production lead, production operator, production supervisor, production worker, pruner,
          puddler, pugger, pulper, pumper, pumpman, puncher, quality checker,
          quality control inspector, quality controller, quality inspector, quality technician,
          quarrier, quarryman, quarryperson, rag picker, ragpicker, raker, ramp agent, ranch hand,
          rancher, rat catcher, reamer, reaper, rebar tier, rebuilder, reconditioner, recycler,
          reeler, refiner, refinisher, refrigeration engineer, refueler, refueller,
          refuse collector, removal man, removalist, renderer, renewable energy technician,
          renovator, repairer, repairman, repairperson, repairwoman, restorer, retreader, rigger,
          riveter, road sweeper, roadman, roadmender, rodbuster, rodman, roller driver, roofer,
          ropemaker, roper, roughneck, roustabout, rubbish collector, saddler, salter,
          salvage diver, salvager, sandblaster, sander, sawyer, scaffolder, scalder, scavenger,
          scourer, scrapper, screeder, screen printer, seamer, seamster, seamstress, sericulturist,
          servicer, setter, sewer cleaner, sewer worker, sewist, sharecropper, sharpener, shearer,
          shedhand, sheep shearer, shepherd, shepherdess, shingler, shipbuilder, shipwright,
          shoemaker, shopfitter, shot firer, shotcreter, shotfirer, shoveler, shoveller, shucker,
          shunter, siever, sifter, signal maintainer, signaler, signaller, signalman,
          silviculturist, sizer, skilled worker, slater, slaughterer, slaughterman, slinger,
          smallholder, smelter, smith, soap boiler, solderer, sorter, sparky, spinner, splicer,
          spooler, spray painter, sprayer, stable groom, stable hand, stable lad, stablehand,
          stacker, stainer, station hand, stationary engineer, steamfitter, steelfixer, steelworker,
          steeplejack, stevedore, stitcher, stock handler, stockhand, stockman, stockperson,
          stockwoman, stoker, stone carver, stonecutter, stonemason, stonewaller, storeman,
          storeperson, street sweeper, striper, structural worker, stuffer, sugar boiler, sweeper,
          switchman, tailor, tank cleaner, tanner, tapper, tarmacker, taxidermist, tea picker,
          temperer, thatcher, thresher, tiler, timberman, tinker, tinner, tinsmith,
          tobacco preparer, tool programmer, toolmaker, toolpusher, toolsetter, toughener, trackman,
          tractor driver, trade worker, trades worker, tradesman, tradesperson, tradeswoman, tradie,
          train technician, trapper, trash collector, trawlerman, tree climber, tree feller,
          tree surgeon, trimmer, truck mechanic, truck technician, tufter, tuner, tunneler,
          tunneller, turner, twister, typesetter, unloader, unskilled worker, upholsterer,
          varnisher, vending machine collector, veneerer, vermiculturist, vigneron, vintner,
          viticulturist, vulcaniser, vulcanizer, waller, wallpaperer, warehouse stocker,
          warehouseman, warehouseperson, warper, waste collector, watchmaker, water carrier,
          water collector, waterproofer, weaver, weeder, weigher, weighman, welder, whaler, winder,
          winemaker, wireman, wirer, woodcutter, woodman, woodsman, woodworker, wool classer,
          woolclasser, workman, wrangler, wrecker, yardhand, yardman, yardmaster
        generic: >-
          apprentice, inspector, journeyman, operative, technician
        paired: >-
          -er, bender, binder, blender, blower, borer, boy, breaker, buffer, burner, carrier,
          caster, catcher, changer, classer, collector, crusher, curer, dipper, dresser, drier,
          dryer, erecter, excavator, feeder, fencer, filler, forger, girl, groom, hand, hanger,
          heater, keeper, lady, layer, lifter, man, mate, minder, mixer, mounter, peeler, pourer,
          preserver, processor, puller, pusher, raiser, rearer, remover, roller, sampler, scaler,
          sealer, sewer, shaper, skinner, smoker, splitter, spreader, stamper, stripper, swamper,
          taper, tender, tier, treater, wrapper
        hints: >-
          abattoir, agricultural, agriculture, air conditioning, aircraft maintenance,
          animal husbandry, animal production, apiary, aquaculture, arboriculture, asbestos removal,
          assembly, assembly line, auto body, auto repair, auto shop, automotive, avionics, bindery,
          blasting, boatyard, body shop, bookbinding, bottling, brewery, bricklaying, brickworks,
          brickyard, building services, building trades, cabinetry, cannery, canning, car care,
          carpentry, chemical plant, chemical processing, cnc, colliery, construction,
          crop production, dairy, dairy farm, demolition, diesel, distillery, dockyard, dredging,
          drilling, dyeing, earthmoving, electric power, excavation, extraction, fabrication,
          facilities, facility, factory, farm, farming, feedlot, fish farm, fisheries, fishery,
          fishing, flooring, food factory, food manufacturing, food plant, food processing,
          food production, forestry, forge, foundry, fulfillment, fulfilment, garage, gardening,
          garment, glazing, greenhouse, grounds, grounds maintenance, groundskeeping, hatchery,
          heating, heavy equipment, highway maintenance, horticultural, horticulture, husbandry,
          hvac, installation, insulation, ironworks, irrigation, joinery, landfill, landscape,
          landscaping, lawn care, livestock, logging, lumberyard, machine shop, machining,
          maintenance, manufacturing, masonry, material moving, materials handling, meat packing,
          meat processing, meatpacking, metalwork, metalworking, mill, milling, mine, mining,
          oil and gas, oil rig, oilfield, orchard, packaging, packing, paving, pest, pest control,
          plantation, plastering, plumbing, poultry, power plant, power production, power station,
          printing, processing plant, quarry, ranch, recycling, refinery, refrigeration, refuse,
          repair, repair shop, roadworks, roofing, sanitation, sawmill, scaffolding, scrapyard,
          semiconductor processing, sewage, sewerage, sewing, sheet metal, shipbuilding, shipyard,
          shop floor, site, slaughterhouse, smelting, steelworks, stockroom, stonework, subsistence,
          tailoring, tannery, telecom, telecommunications, textile, tiling, trades, tree care,
          upholstery, utilities, utility, ventilation, vineyard, viticulture, warehouse,
          warehousing, waste, waste management, wastewater, water treatment, waterworks, weaving,
          welding, wind turbine, winery, woodwork, woodworking, workshop
        things: >-
          abrasive, acid, adhesive, aerial, aggregate, aircraft, airframe, alarm, alloy, alpaca,
          aluminium, aluminum, antenna, apparel, apple, appliance, asbestos, ash, asphalt, auto,
          awning, axle, backhoe, bacon, bag, bale, bamboo, banana, bark, barrel, basket, battery,
          beam, bean, bearing, bee, beef, beer, bench, berry, bicycle, bike, billet, bin, biscuit,
          bitumen, blast, blast furnace, blind, block, boat, bobbin, body, boiler, boiler room,
          bolt, boot, borehole, bottle, box, brake, brass, brick, bridge, bronze, broom, brush,
          buffalo, building, bulb, bulldozer, butter, button, cabinet, cable, calf, camel, can,
          canal, candle, cane, canvas, car, caravan, carbon, carcass, cardboard, cargo, carpet,
          carriage, carton, casing, cask, cattle, ceiling, cellar, cement, centrifuge, ceramic,
          ceramics, cereal, chain, charcoal, chassis, cheese, cherry, chicken, chiller, chimney,
          chrome, cigar, cigarette, circuit, citrus, clam, clay, clinker, clock, cloth, clothing,
          coal, coating, cobble, cocoa, coconut, coil, coke, collar, compost, compressor, concrete,
          container, conveyor, copper, cord, core, cork, corn, cotton, cow, crab, craft, crane,
          crate, crop, crystal, culvert, curb, curtain, dam, deck, deer, derrick, detergent,
          diamond, die, dike, ditch, dock, door, drain, drainage, dredge, drill, drywall, duck,
          duct, dustbin, dye, eel, egg, electric, electricity, electronic, elevator, enamel, engine,
          equipment, escalator, exhaust, explosive, fabric, felt, fence, fencing, fertiliser,
          fertilizer, fiber, fiber optic, fiberglass, fibre, fibre optic, fibreglass, filter,
          fireplace, firewood, fish, flax, fleece, floor, flour, flower, footwear, forest, forklift,
          formwork, frame, freight, fruit, fuel, fur, furnace, furniture, garbage, garden, gas,
          gear, gem, generator, girder, glass, glove, glue, goat, gold, goods, goose, grain,
          granite, grape, grass, gravel, ground, gutter, gypsum, ham, handicraft, hardwood, harvest,
          hat, hay, hazardous materials, hazmat, heat, hedge, heel, hemp, hide, highway, hog, hoist,
          honey, hop, hose, hosiery, house, hull, hvacr, hydraulic, incinerator, ingot, ink,
          instrument, insulating, inventory, iron, jar, jewellery, jewelry, joist, jute, keg, kerb,
          kettle, kiln, knitwear, lace, ladle, lamb, lamp, latex, lath, lathe, lawn, leather, lens,
          lift, lime, limestone, linen, linoleum, litter, llama, loading, lobster, lock, locomotive,
          log, loom, lumber, machine, machinery, maize, maple, marble, mast, mat, material,
          mattress, meat, metal, metallic, meter, milk, mineral, mink, mirror, mold, mortar, motor,
          motor vehicle, motorbike, motorcycle, mould, mushroom, mussel, needle, net, nickel,
          noodle, nursery stock, nut, offal, offshore, oil, olive, ore, oven, oyster, paint, pallet,
          palm, panel, paper, parcel, parquet, parts, pasta, pavement, peach, pearl, peat, pelt,
          pesticide, phone, pig, pile, pipe, pipeline, piping, piston, pit, plant, plaster,
          plasterboard, plastic, plate, plywood, pole, pool, porcelain, port, potato, power,
          powerline, precision, press, print, propeller, pulp, pump, rabbit, radar, radiator, rail,
          railroad, railway, rattan, reactor, rebar, reed, reinforcing, resin, rice, rig, rivet,
          road, rock, roof, rope, rubber, rubbish, rug, sack, sail, salmon, salt, salvage, sand,
          sapling, satellite dish, sausage, saw, scaffold, scrap, screw, seafood, seam, seaweed,
          seed, seedling, shaft, shale, sheep, shellfish, shingle, ship, shipping, shirt, shoe,
          shrimp, shrub, shutter, shuttering, sign, signal, silk, silver, sisal, slab, slag, slate,
          soap, sock, solar, solar panel, sole, soybean, spice, spray, spring, sprinkler, stable,
          steam, steel, stock, stone, stove, straw, strawberry, street, stucco, substation, sugar,
          sugarcane, sulfur, swine, switchgear, syrup, tallow, tank, tar, tarmac, telephone, tent,
          terrazzo, thatch, thread, tile, timber, tin, tire, titanium, tobacco, tomato, tool, toy,
          track, tractor, trailer, transformer, transmission, trash, tray, treatment, tree, trench,
          trout, truss, tube, tunnel, turbine, turf, turkey, tyre, umbrella, underground, valve,
          varnish, vat, vegetable, vehicle, vending machine, veneer, vine, wagon, wall, wallpaper,
          watch, water, wax, weed, well, wharf, wheat, wheel, wicker, winch, wind, window,
          windscreen, windshield, wire, wiring, wood, wool, yard, yarn, yogurt, zinc, zip
        vague: >-
          process, processing, production, quality
        claims: >-
          assistant, associate, attendant, carver, chargehand, checker, controller, crew,
          crew leader, crew member, crewman, crewmember, decorator, distributor, employee, engraver,
          etcher, examiner, handler, helper, lead, overseer, painter, personnel, preparer, producer,
          specialist, staff, superintendent, supervisor, team member, tech, tester, threader,
          trainee, washer, waxer, worker
      Science & Research:
        means: >-
          Scientists, researchers, laboratory staff, economists, historians, statisticians.
        phrases: >-
          -biologist, -chemist, -geneticist, -ologist, -physicist, -scientist, agricultural adviser,
          agricultural advisor, agricultural technician, agriculturalist, agriculturist,
          agroecologist, agrologist, agronomist, algologist, analytical chemist, anatomist,
          anthropologist, archaeologist, archeologist, assayer, astrobiologist, astrodynamicist,
          astronaut, astronomer, astrophysicist, bacteriologist, biochemist, bioethicist,
          bioinformatician, biologist, biometrician, biophysicist, biostatistician, biotechnologist,
          botanist, cartographer, cartographic technician, chemical technician, chemist, classicist,
          climatologist, conservationist, cosmologist, criminologist, cryptanalyst, demographer,
          demographist, ecologist, econometrician, economist, egyptologist, entomologist,
          epidemiologist, ethicist, ethnobotanist, ethnographer, ethnomusicologist, ethologist,
          etymologist, experimentalist, extension agent, extension officer, farming adviser,
          fisheries adviser, folklorist, food technologist, forecaster, forestry adviser,
          forestry technician, futurist, gemologist, genealogist, geneticist, geochemist, geodesist,
          geographer, geologist, geomorphologist, geophysicist, geoscientist, gerontologist,
          glaciologist, herpetologist, historian, hydrogeologist, hydrographer, hydrologist,
          ichthyologist, immunologist, inventor, lab analyst, laboratory analyst, limnographer,
          limnologist, linguist, logician, mathematician, medievalist, metallurgist, meteorologist,
          microbiologist, mineralogist, musicologist, mycologist, nanotechnologist, naturalist,
          neurobiologist, neuroscientist, oceanographer, ornithologist, palaeographer,
          palaeontologist, paleontologist, parasitologist, pharmacologist, philologist, philosopher,
          phonetician, photogrammetrist, physicist, physiologist, political scientist, post doc,
          postdoc, primatologist, principal investigator, prospector, psychometrician,
          research assistant, research associate, research fellow, researcher, scholar, scientist,
          seismologist, sociologist, statistician, taxonomist, theologian, theorist, toxicologist,
          virologist, volcanologist, weather observer, zoologist
        hints: >-
          agronomy, air quality, anthropology, archaeology, astronomy, biochemistry, biodiversity,
          bioinformatics, biological, biology, biotech, biotechnology, botanical, botany, chemistry,
          climate, clinical trial, conservation, earth science, ecological, ecology, economic,
          economics, environmental, environmental protection, environmental science, epidemiology,
          genetics, genomics, geological, geology, geophysical, geoscience, geospatial, herbarium,
          hydrologic, hydrology, lab, laboratory, life science, marine biology, mathematical,
          mathematics, meteorological, meteorology, microbiology, natural resources,
          natural science, neuroscience, oceanography, physical science, physics, pollution,
          post doctoral, postdoctoral, r&d, remote sensing, research, research and development,
          science, scientific, social science, sociology, soil, statistical, statistics, toxicology,
          water quality, water resources, wildlife, zoology
        claims: >-
          monitor, tech, technologist
      Engineering:
        means: >-
          Every engineer outside software: civil, mechanical, electrical, chemical, biomedical and
          so on.
        phrases: >-
          bioengineer, cad designer, cad operator, chip designer, circuit designer,
          computer engineer, drafter, draftsman, draftsperson, draftswoman, draughtsman,
          draughtsperson, draughtswoman, engineer, engineering designer, ergonomist, geomatician,
          mapping technician, mechanical designer, metrologist, naval architect, pcb designer,
          roboticist, steel detailer, survey technician, surveyor
        hints: >-
          acoustic, aerodynamics, aeronautical, aerospace, automation, biomedical, cad, calibration,
          chemical, civil, civil engineering, drafting, electrical, electro-mechanical,
          electromechanical, electronics, electrotechnology, energy, engineering, geotechnical,
          hardware, hydraulics, industrial, instrumentation, materials science, mechanical,
          mechatronics, metallurgical, metrology, non-destructive, nondestructive, nuclear,
          petroleum, photonics, quality control, reliability, renewable energy, robotics,
          semiconductor, structural, surveying
        claims: >-
          technologist
      Student:
        means: >-
          Students and pupils at any level, including doctoral candidates.
        phrases: >-
          college junior, college senior, doctoral candidate, fresher, freshman, high school junior,
          high school senior, high schooler, jd candidate, master's candidate, mba candidate,
          md candidate, phd candidate, postgrad, postgraduate, postsecondary student, pupil,
          school child, schoolboy, schoolchild, schoolgirl, seminarian, sophomore, student,
          student activist, student athlete, student midwife, student nurse, studying, undergrad,
          undergraduate
      Media & Publishing:
        means: >-
          Journalists, writers, editors, translators, broadcasters, content creators.
        phrases: >-
          anchor, anchorman, anchorperson, anchorwoman, announcer, author, biographer, blogger,
          broadcast host, broadcaster, captioner, columnist, commentator, content creator,
          content moderator, copy chief, copy reader, copyeditor, correspondent, creator, critic,
          diarist, dramatist, editor, editor in chief, editorialist, emcee, essayist, fact checker,
          ghostwriter, humorist, indexer, influencer, interpreter, journalist, lexicographer,
          librettist, localizer, memoirist, narrator, news analyst, news reader, newscaster,
          newsman, newsperson, newsreader, newswoman, novelist, paparazzo, personality,
          photojournalist, playwright, podcast host, podcaster, poet, presenter, proof reader,
          proofreader, publisher, pundit, radio dj, radio host, reporter, reviewer, screenwriter,
          scriptwriter, show host, speechwriter, sportscaster, sportswriter, storywriter, streamer,
          stringer, subeditor, subtitler, talk show host, technical communicator, television host,
          terminologist, tiktoker, translator, tv host, versifier, vlogger, weathercaster,
          wordsmith, writer, youtuber
        hints: >-
          book publishing, broadcast, broadcasting, content, editorial, interpreting, journalism,
          literary, localisation, localization, magazine, media, news, newspaper, newsroom, podcast,
          publication, publications, publishing, radio, subtitling, television, translation, tv,
          writing, youtube
        claims: >-
          host, operator
      Legal & Public Safety:
        means: >-
          Lawyers, judges, paralegals, police, firefighters, military, security guards, rangers.
        phrases: >-
          911 dispatcher, 911 operator, able rating, adjudicator, admiral, advocate general,
          air commodore, air force pilot, air marshal, aircrewman, airman, arbitrator, army captain,
          army engineer, army general, army logistics officer, army major, army medic, army pilot,
          artilleryman, attorney, attorney general, bailiff, barrister, bodyguard, bombardier,
          bouncer, bounty hunter, brigadier, brigadier general, cadet, cavalryman, chief of police,
          chief petty officer, colonel, combat engineer, combat medic, commander, commando,
          commissioned officer, commodore, community support officer, conscript, constable,
          conveyancer, cop, coroner, corporal, counsel, counselor at law, court clerk,
          court reporter, court usher, crossing guard, customs officer, deputy sheriff, detective,
          door supervisor, drill instructor, emergency dispatcher, enforcement officer, enlisted,
          ensign, field marshal, fighter pilot, fire captain, fire chief, fire fighter,
          fire lookout, fire watcher, firefighter, fireman, firewoman, first responder,
          former marine, fusilier, gaoler, gendarme, green beret, grenadier, group captain, guard,
          guardsman, gunner, hearing officer, immigration officer, infantryman,
          intelligence analyst, intelligence officer, investigator, jailer, jailor, judge,
          judge advocate, jurist, justice, lance corporal, law clerk, lawyer, legal advocate,
          legal executive, legionnaire, legislative drafter, lieutenant, lieutenant general,
          life guard, lifeguard, lifesaver, litigator, loadmaster, lollipop lady, magistrate,
          major general, marksman, marshal, mediator, midshipman, military engineer,
          military logistics officer, military pilot, militiaman, mortarman, naval rating,
          navy pilot, navy sailor, navy seal, nco, night watchman, non-commissioned officer,
          noncommissioned officer, notary, notary public, other ranks, paralegal, paratrooper,
          parking enforcement officer, patroller, patrolman, patrolwoman, peace officer,
          peacekeeper, petty officer, platoon leader, police captain, police commissioner,
          police dispatcher, policeman, policewoman, private eye, private first class,
          process server, procurator, prosecutor, public defender, quartermaster, ranger, rescuer,
          reservist, rifleman, royal marine, sapper, screener, security screener, sentry, sergeant,
          sergeant major, service member, serviceman, servicemember, servicewoman, sheriff,
          smokejumper, sniper, soldier, solicitor, special agent, special constable, squad leader,
          squadron leader, state trooper, submariner, tank crew, tank crewman, title abstractor,
          title examiner, title searcher, traffic officer, trooper, us marine, warden,
          warrant officer, watchman, watchperson, wing commander
        paired: >-
          general, major, private, rank, rating, recruit
        hints: >-
          air defence, air defense, air force, airborne, aircraft carrier, aircraft launch,
          ammunition, animal control, armed forces, armored, armored vehicle, armoured,
          armoured vehicle, army, artillery, battalion, bomb disposal, border, border control,
          border patrol, brigade, cavalry, civil defence, civil defense, close protection,
          coast guard, coastguard, combat, command and control, conveyancing, correctional,
          corrections, court, crime, crime scene, criminal, custody, customs, defence,
          defence force, defense, detention, emergency, emergency management, emergency services,
          enforcement, fbi, fire, fire and rescue, fire safety, fire service, firefighting,
          forensic, garrison, gunnery, health and safety, immigration, infantry, intelligence, jail,
          judicial, judiciary, law, law enforcement, law firm, legal, legal services, litigation,
          loss prevention, marine corps, military, militia, missile, mortar crew, munitions,
          national guard, naval, navy, occupational health and safety, occupational safety,
          ordnance, parachute regiment, paratroop, parole, patent, patrol, platoon, police,
          policing, prison, probation, protective service, protective services, public safety, raf,
          reconnaissance, regiment, regimental, rescue, safety, search and rescue, security,
          special forces, special operations, squadron, submarine, surveillance, tactical, tribunal,
          troop, tsa, warfare, weapons
        things: >-
          ballistics, evidence, fingerprint, polygraph, sonar
        claims: >-
          aviator, captain, clerk, diver, examiner, loader, man, member, navigator, operator, pilot,
          sailor, seaman, secretary, signaller, signalman, specialist, technician
        alone: >-
          marine
      Driver:
        means: >-
          Drivers of any vehicle, pilots, couriers.
        phrases: >-
          able seaman, aircrew, airline captain, aviator, balloonist, bargee, bargeman,
          bicycle courier, boatman, boatswain, bosun, bullock cart driver, bus conductor, busman,
          cabbie, cabby, cabdriver, cabman, captain, cart puller, carter, chauffeur, chief mate,
          coachman, copilot, courier, coxswain, dasher, deck officer, deliverer, delivery boy,
          delivery cyclist, delivery man, delivery partner, delivery person, delivery woman,
          deliveryman, drayman, driver, driving instructor, engine driver, ferryman, first mate,
          first officer, flight engineer, flight instructor, gondolier, handcart puller, hauler,
          haulier, helmsman, letter carrier, lighterman, locomotive engineer, mail carrier,
          mail deliverer, mailman, mailwoman, mariner, master mariner, merchant marine, messenger,
          milkman, motorcyclist, motorman, muleteer, navigator, newspaper carrier, oarsman,
          paper boy, paperboy, pedaler, pedaller, pilot, post carrier, postal carrier, postie,
          postman, postwoman, railroad conductor, railway conductor, rickshaw puller,
          rickshaw wallah, rider, sailor, seafarer, seaman, second mate, ship master, ship mate,
          ship officer, shipmaster, skipper, streetcar operator, taxi man, teamster,
          train conductor, train engineer, train guard, tram conductor, truckdriver, trucker,
          truckman, van man, wagoner, waterman, yachtsman
        paired: >-
          master
        hints: >-
          airline, aviation, barge, bus, cab, chauffeuring, deck crew, delivery, doordash, driving,
          drone, ferry, ferryboat, flight, haulage, helicopter, hgv, light rail, limousine, lorry,
          lyft, maritime, metro, minibus, motorboat, nautical, pedicab, rickshaw, ride share,
          rideshare, shuttle, streetcar, subway, taxi, tow truck, train, tram, transit, transport,
          transportation, trolleybus, truck, trucking, tug, tugboat, uber, van, vessel
        claims: >-
          boy, carrier, conductor, hand, man, mate, operator, puller
      Office & Government:
        means: >-
          Assistants, clerks, receptionists, civil servants, policy staff, diplomats, politicians,
          urban planners.
        phrases: >-
          air traffic control officer, air traffic control specialist, air traffic controller,
          alderman, alderwoman, amanuensis, ambassador, assembly member, assemblyman, assemblywoman,
          assistant to, attaché, backbencher, bureaucrat, cabinet minister, campaign manager,
          campaign strategist, census field worker, census taker, chancellor, chief minister,
          chieftain, city manager, city planner, civil servant, clerical worker, clerk,
          coding clerk, collector of customs, college administrator, commissioner,
          community planner, congressman, congresswoman, consul, consul general, copyist,
          council member, councillor, councilman, councilmember, councilor, councilperson,
          councilwoman, county executive, customs clearance clerk, customs official,
          data entry keyer, delegate, deputy minister, diplomat, dispatcher, document controller,
          enumerator, environmental planner, envoy, executive assistant, expediter, filer,
          finance minister, food inspector, food safety inspector, foreign minister,
          government minister, governor, head of state, head of village, headman, health inspector,
          high commissioner, interviewer, keyboard operator, keyer, keypunch operator,
          labor inspector, labour inspector, land use planner, lawmaker, legislator, letter writer,
          licensing officer, lobbyist, mail handler, mail sorter, mayor, mayoress,
          member of congress, member of parliament, minister of state, minute taker, mp, note taker,
          notetaker, office boy, office machine operator, office manager, official, ombudsman,
          ombudsperson, parliamentarian, paymaster, permanent secretary, personal assistant,
          photocopier operator, planning officer, policy maker, policymaker, politician, pollster,
          postal worker, postmaster, postmistress, premier, prime minister, public servant,
          receptionist, regional planner, registrar, revenue agent, revenue officer, scribe,
          secretary, selectman, senator, social benefits officer, spatial planner,
          speaker of the house, staffer, state representative, stenographer, stenotypist,
          stock controller, switchboard operator, tally clerk, tax collector, tax examiner,
          tax inspector, tax officer, telegraphist, telephone operator, telephonist, timekeeper,
          town clerk, town planner, traditional chief, traffic planner, transcriber,
          transcriptionist, transit planner, transport planner, transportation planner,
          tribal chief, tribal leader, typist, university administrator, urban planner,
          village chief, village head, virtual assistant, weights and measures inspector,
          word processing operator, word processor
        generic: >-
          admin, administrator, assistant, front desk, program coordinator, programme coordinator
        paired: >-
          member
        hints: >-
          administration, administrative, admissions, air traffic, back office, benefits office,
          cabinet office, census, city, civic, civil service, clerical, client information,
          congress, congressional, consular, correspondence, council, county, customs and excise,
          data capture, data entry, data input, data processing, diplomatic, dispatch, document,
          documentation, election, electoral, eligibility, embassy, enquiry, excise, federal,
          filing, foreign affairs, foreign service, government, governmental, inquiry,
          international relations, keyboard, legislative, legislature, licensing, local authority,
          local government, mail, mail room, mailroom, municipal, municipality, office, parliament,
          parliamentary, passport, permit, policy, political, post office, post office counter,
          postal, postal service, protocol, public administration, public policy, public sector,
          public service, reception, records, registry, regulatory, regulatory affairs, scheduling,
          secretarial, senate, social security, student affairs, student services, student success,
          switchboard, town planning, treaty, typing, un, united nations, urban planning,
          word processing, zoning
        vague: >-
          information, planning, survey
        claims: >-
          operator, support worker
      Other:
        means: >-
          Athletes, coaches, fitness and yoga instructors, museum curators, anyone retired or
          unemployed, homemakers.
        decisive: >-
          jobless, pensioner, retired, retiree, stay at home, unemployed
        phrases: >-
          animal behaviorist, animal caretaker, animal groomer, animal keeper, aquarist, archer,
          archivist, art restorer, astrologer, athlete, ballplayer, baseballer, basketballer,
          batsman, between jobs, bodybuilder, boxer, caddie, caddy, cat sitter, cemetery worker,
          clairvoyant, climber, coach, conservator, cornerback, cricketer, curator, cyclist, dad,
          digital nomad, docent, dog groomer, dog handler, dog sitter, dog walker, embalmer,
          equestrian, escort, falconer, father, fighter, footballer, fortune teller,
          funeral director, gambler, gamer, gig worker, goalkeeper, golfer, graphologist, gymnast,
          heir, heiress, home maker, homemaker, horse breaker, horse rider, house husband,
          house sitter, house wife, househusband, housewife, job seeker, jobseeker, jockey, judoka,
          kennel hand, kennelhand, lifecoach, linebacker, looking for work, marathoner,
          martial artist, match official, matchmaker, mom, mortician, mother, motivational speaker,
          mountaineer, mum, museum educator, museum registrar, not employed, not working,
          numerologist, olympian, on disability, out of work, pallbearer, palm reader, palmist,
          paralympian, parent, pet groomer, pet sitter, pitcher, player, professional organizer,
          prostitute, psychic, public speaker, quarterback, race car driver, racer, racing driver,
          referee, rower, runner, scout, seeking employment, sex worker, shortstop, sitter,
          skateboarder, skater, skier, snowboarder, socialite, sports official, sportsman,
          sportsperson, sportswoman, sprinter, surfer, swimmer, tarot reader, trainer, triathlete,
          umpire, undertaker, veteran, weightlifter, wildlife rehabilitator, wrestler, yogi,
          zoo keeper, zookeeper
        hints: >-
          aerobics, animal care, animal shelter, aquarium, archive, archives, athletic, athletics,
          baseball, basketball, boxing, burial, cemetery, climbing, cremation, crematorium, cricket,
          crossfit, dive, diving, equine, esports, exercise, fitness, football, funeral, golf, gym,
          gymnastics, hockey, judo, karate, kennel, leisure, martial arts, meditation, mindfulness,
          mortuary, museum, netball, outdoor, pet care, pilates, recreation, recreational, riding,
          rugby, scuba, ski, skydiving, snowboard, soccer, spin, sport, sporting, sports, surf,
          surfing, swim, swimming, taekwondo, tai chi, tennis, volleyball, weight loss, wellness,
          yoga, zoo, zumba
        things: >-
          animal, cat, dog, horse, pet
        claims: >-
          assistant, attendant, expert, handler, helper, instructor, keeper, manager, operator,
          specialist, supervisor, teacher, technician, worker

  interest:
    rule: head
    generic: >-
      activities, analysis, appreciation, buff, classes, club, competitions, conventions, criticism,
      cultivation, development, enthusiast, events, exhibitions, fan, geek, group, hobby, keeping,
      lessons, lifestyle, living, lover, meetups, mixing, nerd, practice, production, projects,
      reviews, scene, shows, skills, techniques, theory, tournaments, tours, trends, work, workshops
    ignore: >-
      act, active, amateur, attending, box, care, classic, communication, competing, competitive,
      contemporary, creative, custom, digital, enjoys, exotic, experimental, extreme, fit,
      following, free, general, global, going, historic, independent, interest, interested,
      international, listening, live, local, loves, mind, modern, natural, new, old, online,
      organic, passionate, personal, physical, playing, public, running a, running an, social,
      spending time, time, traditional, trying, universal, urban, visiting, watching, well, world
    categories:
      Sports & Fitness:
        means: >-
          Team sports, running, cycling, swimming, gym, martial arts.
        phrases: >-
          aerobics, aikido, airsoft, archery, athlete, athletics, axe throwing, badminton, barre,
          baseball, baseball games, basketball, basketball games, bicycle, bicycling, bike,
          bike riding, biking, bjj, bmx, bocce, body building, bodybuilding, bowling, boxing,
          calisthenics, capoeira, cardio, cheerleading, cricket, croquet, cross country, crossfit,
          curling, cycling, cyclist, dodgeball, dragon boat, exercise, f1, fantasy football,
          fantasy sports, fencing, fitness, football, football games, formula 1, formula one,
          freerunning, frisbee, futsal, golf, golfer, gym, gymnastics, handball, hiit, hockey,
          hockey games, hurling, ironman, jiu-jitsu, jiujitsu, jogging, judo, jujitsu, jump rope,
          kabaddi, karate, karting, keeping fit, kendo, kettlebell, kickball, kickboxing, krav maga,
          kung fu, lacrosse, lawn bowls, lifting, little league, longboarding, marathon,
          marathon training, marksmanship, martial arts, mlb, mma, motocross, motogp, motorsport,
          muay thai, nascar, nba, netball, nfl, nhl, olympics, padel, paintball, paralympics,
          parkour, parkrun, peloton, pétanque, physical activity, pickleball, pilates, ping pong,
          pole vault, polo, powerlifting, premier league, racing, racquetball, rodeo, roller derby,
          rollerblading, rollerskating, rowing, rugby, runner, running, self-defence, self-defense,
          sepak takraw, shooting, skateboarding, skating, soccer, soccer games, softball,
          spin class, sporting events, sports, sports analytics, sports betting, sports statistics,
          sprinting, squash, staying active, staying fit, strength training, strongman, sumo,
          swimmer, swimming, tae kwon do, taekwondo, tennis, track, track and field, trampolining,
          triathlon, triathlon training, ufc, ultimate, ultramarathon, ultrarunning, volleyball,
          weight lifting, weight training, weightlifting, weights, wing chun, working out, workout,
          wrestling, wushu, youth sports, zumba
        generic: >-
          coaching, training
        hints: >-
          endurance, league, strength, team
      Outdoors & Nature:
        means: >-
          Hiking, climbing, camping, fishing, surfing, skiing, sailing, birdwatching.
        phrases: >-
          abseiling, adventure sports, alpinism, angling, animal tracking, atv, backpacking,
          ballooning, base jumping, beach, beach combing, beachcombing, berry picking, bikepacking,
          bird watching, birding, birds, birdwatching, boating, bodyboarding, bouldering,
          bowhunting, bungee jumping, bushcraft, bushwalking, butterflies, camping, canoeing,
          canyoneering, canyoning, caravanning, caving, climber, climbing, crabbing, diving,
          dog sledding, extreme sports, falconry, fishing, fly fishing, flyfishing, foraging,
          forest bathing, forests, fossil hunting, four-wheeling, freediving, geocaching, glamping,
          gliding, herping, hiker, hiking, hillwalking, hot springs, hunting, kayaking, kite flying,
          kiteboarding, kitesurfing, marine life, metal detecting, mountain climbing,
          mountaineering, mountains, mushroom picking, mushrooms, mycology, national parks, nature,
          nature exploration, ocean, off-roading, orienteering, ornithology, outdoor adventures,
          outdoor exploration, outdoor sports, outdoors, overlanding, paddle boarding,
          paddleboarding, paddling, paragliding, parasailing, parks, picnics, plant identification,
          rafting, rambling, rock climbing, rockhounding, safari, sailing, scuba, shell hunting,
          skiing, skydiving, slacklining, sledding, snorkeling, snorkelling, snowboarding,
          snowmobiling, snowshoeing, spearfishing, spelunking, storm chasing, surfer, surfing,
          survival, survivalism, tide pooling, trails, tramping, trapping, trekking, wakeboarding,
          walking, water sports, waterskiing, watersports, whale watching, wild swimming,
          wilderness, wildflowers, wildlife, windsurfing, winter sports, yachting, ziplining
        generic: >-
          adventure
        hints: >-
          alpine, backcountry, coral reefs, lake, marine, outdoor, river, sea
      Music:
        means: >-
          Playing, singing, making or listening to music.
        phrases: >-
          a cappella, acapella, accordion, afrobeat, amapiano, audio engineering, audiophile,
          bagpipes, band, banjo, bass, bassoon, beatboxing, beatmaking, beats, bluegrass, blues,
          bossa nova, busking, calypso, cello, choir, chorus, clarinet, composing, composition,
          concerts, dancehall, death metal, deejaying, didgeridoo, disco, dj, djembe, djing,
          drummer, drumming, drums, dubstep, edm, electronica, erhu, ethnomusicology, fado, fiddle,
          flute, french horn, funk, gamelan, gigs, gospel, guitar, guitarist, guzheng, harmonica,
          harp, heavy metal, hi-fi, hip-hop, hip-hop history, hiphop, instruments, j-pop,
          jam sessions, jamming, jazz, jazz history, k-pop, karaoke, keyboard, kora, koto, kpop,
          mandolin, mariachi, marimba, metal, mixtapes, music, music history, musician, musicology,
          oboe, opera, orchestra, organ, oud, percussion, pianist, piano, playlists, punk, qawwali,
          r&b, rap, rapping, raves, records, reggae, reggaeton, rock, rock and roll, sax, saxophone,
          shamisen, singer, singing, sitar, ska, soca, song writing, songs, songwriting,
          sound design, sound engineering, steel pan, steelpan, symphony, synthesizers, synths,
          tabla, taiko, techno, trombone, trumpet, tuba, turntablism, ukulele, veena, vinyl, viola,
          violin, vocals, writing lyrics, writing music, writing songs
        hints: >-
          acoustic, audio, choral, classical, country, folk, indie, musical, pop, recording, soul,
          sound
      Visual Arts:
        means: >-
          Painting, drawing, photography, museums, design, sculpture.
        decisive: >-
          drawing, illustrating, painting, photographing, sketching
        phrases: >-
          3d modeling, 3d modelling, acrylics, aesthetics, animation, architecture, art,
          art collecting, art collection, art conservation, art curation, art history,
          art restoration, artist, artwork, astrophotography, calligraphy, cameras, caricature,
          cartooning, charcoal, collage, collecting art, coloring, coloring books, colouring,
          curating, darkroom, doodling, etching, film photography, galleries, gouache, graffiti,
          graphics, henna, history of art, illustration, impressionism, interior design, lettering,
          linocut, lithography, manga drawing, mehndi, mixed media, mosaics, murals, museums,
          nature and wildlife photography, painter, pastels, photo editing, photographer,
          photography, photojournalism, photos, portraits, portraiture, printmaking,
          screen printing, screenprinting, sculpting, sculpture, surrealism, sustainable design,
          taking pictures, tattooing, tattoos, typography, ui, urban design, ux,
          visual storytelling, watercolor, watercolour, web design, woodblock printing
        generic: >-
          design
        hints: >-
          abstract, artistic, graphic, visual
      Performing Arts & Film:
        means: >-
          Dance, theatre, cinema, television, anime, comedy.
        phrases: >-
          acrobatics, acting, aerial arts, aerial silks, anime, bachata, ballet, ballroom, bhangra,
          bharatanatyam, binge watching, bollywood, breakdancing, breaking, broadway, burlesque,
          butoh, cabaret, card tricks, cartoons, choreography, cinema, cinema history,
          cinematography, cinephile, circus, circus arts, clowning, clubbing, comedy,
          content creation, cooking shows, dabke, dance, dancer, dancing, directing, disney,
          documentaries, documentary, drag, drama, film, film history, filmmaking, fire spinning,
          flamenco, folklórico, haka, hollywood, hula, hula hooping, improv, improvisation,
          juggling, k-drama, kabuki, kapa haka, kathak, kdrama, kizomba, kuchipudi, lindy hop,
          magic, magic tricks, marvel, merengue, mime, moviegoing, movies, musicals, netflix,
          nollywood, odissi, pageants, performance, performance art, performing, performing arts,
          plays, poi, pop culture, powwow, puppetry, reality shows, salsa, samba, series,
          set design, shakespeare, sitcoms, sketch comedy, soap operas, stagecraft, stand-up,
          standup, star trek, star wars, step dancing, stop motion, studio ghibli, swing, tango,
          tap, telenovelas, television, theater, theater history, theatre, theatre history, tiktok,
          trapeze, tv, ventriloquism, video editing, videography, videos, vlogging, voguing,
          voice over, voiceover, watching shows, youtube
        hints: >-
          entertainment, horror, noir, stage
      Reading & Writing:
        means: >-
          Books, poetry, comics, writing, blogging.
        decisive: >-
          blogging, reading, writing
        phrases: >-
          audiobooks, autobiographies, bibliophile, biographies, biography, blog, blogger, books,
          bookshops, bookstores, bookworm, classics, comics, copywriting, diary, ebooks, editing,
          essays, fanfic, fanfiction, fiction, haiku, harry potter, journaling, journalism,
          journalling, libraries, literature, magazines, manga, manhwa, memoirs, mysteries,
          newspapers, non-fiction, nonfiction, novels, pen pals, playwriting, poems, poet, poetry,
          prose, publishing, reader, sci-fi, science fiction, scifi, screenwriting, scriptwriting,
          slam, spoken word, stories, storytelling, thrillers, tolkien, webcomics, webtoons,
          wikipedia editing, world building, worldbuilding, writer, zines
        hints: >-
          fantasy, literary, mystery, romance
      Food & Drink:
        means: >-
          Cooking, baking, eating out, wine, beer, coffee, tea.
        decisive: >-
          baking, brewing, cooking
        phrases: >-
          ale, asado, barbecue, barbecuing, barbeque, barista, bartending, bbq, beer, bourbon,
          braai, bread, breadmaking, breweries, brisket, brunch, cafes, cake decorating, cakes,
          candy, canning, charcuterie, cheese, cheesemaking, chef, chocolate, cider, cocktails,
          coffee, confectionery, cookbooks, cookery, cookie decorating, cookies, cuisine, culinary,
          culinary arts, cupcakes, curry, desserts, dining, dinner parties, dishes, distilling,
          drinks, dumplings, eating, enology, espresso, farmers markets, fermentation, fermenting,
          food, food markets, food preservation, food science, food trucks, foodie, gastronomy, gin,
          gourmet, grilling, homebrew, homebrewing, hot sauce, ice cream, jam making, juicing,
          kimchi, kombucha, latte art, matcha, mead, meal planning, meal prep, meals, meat,
          meat smoking, mezcal, microbrewing, mixology, noodles, oenology, pasta, pastries, pastry,
          pâtisserie, pickling, pies, pizza, preserves, pubs, ramen, recipes, restaurants, roasting,
          rum, sake, scotch, seafood, smoking meats, smoothies, sommelier, sourdough, spices,
          spirits, steak, sushi, tacos, tasting, tea, tea ceremony, tequila, veganism,
          vegetarianism, vineyards, viticulture, whiskey, whisky, wine, winemaking, wineries
        hints: >-
          kitchen, plant-based, vegan, vegetarian
      Travel & Languages:
        means: >-
          Travel, exploring places and cultures, learning languages.
        phrases: >-
          abroad, asl, backpacking abroad, backpacking europe, backpacking through, cities,
          city breaks, conlanging, couch surfing, couchsurfing, countries, cruises, cruising,
          cultural exchange, cultural experiences, cultural exploration, cultural festivals,
          cultural immersion, destinations, digital nomad, digital nomadism, duolingo, ecotourism,
          esperanto, etymology, geography, getaways, globetrotting, hitchhiking, holidays,
          international backpacking, language preservation, language revitalisation,
          language revitalization, languages, linguistics, multilingualism, places, polyglot,
          road trips, roadtrips, roller coasters, rv, rving, sightseeing, theme parks, tourism,
          translating, translation, travel, traveler, traveling, traveller, travelling, trips,
          urbex, vacations, van life, vanlife, wanderlust
        generic: >-
          culture, exploration, exploring, touring
        hints: >-
          arabic, cantonese, chinese, english, foreign, french, gaelic, german, greek, hebrew,
          hindi, italian, japanese, korean, latin, mandarin, portuguese, russian, spanish, swahili,
          turkish
      Games:
        means: >-
          Video, board, card and role-playing games; chess; puzzles.
        phrases: >-
          arcade, backgammon, baduk, billiards, bingo, blackjack, boardgames, brain teasers, bridge,
          call of duty, canasta, cards, carrom, casino, catan, checkers, chess, cribbage,
          crosswords, cubing, d&d, darts, dnd, dominoes, draughts, dungeons and dragons, e-sports,
          escape rooms, esports, flight simulation, flight simulators, foosball, fortnite, gambling,
          game jams, game streaming, gamedev, gamer, games, gaming, jigsaws, jrpg, larp, larping,
          laser tag, league of legends, magic the gathering, mah jong, mahjong, mancala, minecraft,
          mmo, mmorpg, modding, monopoly, nintendo, pinball, playing go, playstation, pokémon,
          poker, pool, puzzles, quiz, quizzes, quizzing, riddles, roblox, role-playing, roleplay,
          roleplaying, rpg, rpgs, rubik's cube, rummy, scrabble, shogi, sim racing, sims, snooker,
          solitaire, speedcubing, speedrunning, streaming, sudoku, tabletop, trivia, ttrpg, twitch,
          valorant, videogames, wargames, wargaming, warhammer, weiqi, wordle, world of warcraft,
          xbox, xiangqi, zelda
        hints: >-
          board, console
        alone: >-
          go
      Technology & Science:
        means: >-
          Coding, robotics, gadgets, astronomy and other sciences.
        phrases: >-
          3d printing, aerospace, ai, aircraft, airplanes, algorithms, amateur radio, analytics,
          apps, ar, arduino, artificial intelligence, astrobiology, astronomy, astrophysics,
          augmented reality, automation, aviation, bioinformatics, biology, biotech, biotechnology,
          black holes, blockchain, botany, cad, capture the flag, chemistry, circuits, clean energy,
          code, coding, computers, computing, cosmology, cryptography, ctf, cyber security,
          cybersecurity, data, data visualisation, data visualization, deep learning, dinosaurs,
          drones, ecology, edtech, electric vehicles, electronics, engineering, entomology,
          exoplanets, flying, futurism, gadgets, genetics, genomics, geology, green energy,
          hackathons, hacking, ham radio, hardware, home lab, homelab, infosec, internet,
          internet of things, inventing, inventions, iot, javascript, laser cutting, linux,
          machine learning, mars, math, mathematics, maths, mechanical keyboards, medicine,
          metaverse, meteorology, microbiology, microcontrollers, microscopy, nanotechnology,
          neural networks, neuroscience, oceanography, open source, palaeontology, paleontology, pc,
          pcs, physics, piloting, plane spotting, planes, privacy, programming, python,
          quantum mechanics, raspberry pi, renewable energy, renewable technology, renewables,
          robotics, robots, rocketry, rockets, satellites, science, simulation, smart cities,
          smart home, social media, software, solar energy, solar power, space, star gazing,
          stargazing, statistics, stem, surfing the internet, surfing the web, tech, technology,
          telescopes, transhumanism, virtual reality, vr, wearables, weather, web development,
          web surfing, web3, websites, writing code, xr, zoology
        generic: >-
          experiments, innovation, research
        hints: >-
          cloud, cyber, electronic, medical, quantum, scientific, solar, web
      Crafts & Making:
        means: >-
          Knitting, pottery, woodwork, DIY, cars and motorbikes, fashion, collecting.
        decisive: >-
          collecting, crocheting, knitting, sewing
        phrases: >-
          action figures, amigurumi, antique hunting, antiques, antiquing, arts and crafts, auto,
          automobiles, automotive, bargain hunting, basketry, batik, beading, beads, beadwork,
          beauty, bicycle maintenance, bicycle repair, bicycle restoration, bike maintenance,
          bike repair, blacksmithing, boat building, boatbuilding, book binding, bookbinding,
          braiding, candlemaking, candles, card making, carpentry, cars, carving, ceramic art,
          ceramics, clay, clocks, clothes, clothing, coins, collectibles, collection, collector,
          cosmetics, cosplay, costumes, couture, crafting, crafts, crochet, cross-stitch, decoupage,
          dioramas, diy, do it yourself, dollhouses, dolls, dressmaking, dyeing, embroidery,
          engines, engraving, fashion, felting, fiber art, fibre art, fixing bicycles, fixing bikes,
          flea markets, floral arrangement, floral design, floristry, flower arrangement,
          flower arranging, flower pressing, forging, fountain pens, fragrances, furniture,
          gemstones, glass art, glass blowing, glassblowing, glassmaking, glasswork, gunpla,
          hairstyling, handbags, handicrafts, handiwork, harley davidson, home improvement,
          home repair, horology, hot rods, hunting for antiques, ikebana, jewellery, jewelry,
          joinery, kintsugi, knives, lacemaking, lapidary, leathercraft, leatherwork,
          leatherworking, lego, letterpress, lock picking, lockpicking, lowriders, luthiery,
          machining, macramé, make-up, makerspace, makeup, mechanics, memorabilia, mending,
          metalsmithing, metalwork, metalworking, millinery, minerals, miniature painting,
          miniatures, model aircraft, model airplanes, model railroading, model railways,
          model ships, model trains, models, motorbikes, motorbiking, motorcycles, motorcycling,
          nail art, nail design, needlepoint, needlework, numismatics, origami, painting miniatures,
          paper cutting, papercraft, papermaking, patchwork, perfume, perfumery, philately, pottery,
          pressed flowers, pyrography, quilling, quilting, quilts, rc, remodeling, remodelling,
          renovating, renovation, repairing bikes, resin art, restoring bicycles, rug hooking,
          sashiko, scooters, scrapbooking, shoemaking, shoes, shopping, silversmithing, slime,
          sneakers, soap, soapmaking, spinning wool, spinning yarn, stained glass, stamps,
          stitching, streetwear, styling, supercars, surfboard shaping, tailoring, tapestry,
          taxidermy, textile art, textiles, thrift, thrifting, tie-dye, toys, trading cards, trains,
          trainspotting, trucks, tufting, upcycling, upholstery, vehicles, watches, watchmaking,
          weaving, welding, whittling, wood burning, wood turning, woodcarving, woodturning,
          woodwork, woodworking, yarn
        generic: >-
          building, customization, customizing, fixing, maintenance, making, refinishing,
          refurbishing, repair, repairing, restoration, restoring, tinkering, tuning
        hints: >-
          glass, handmade, leather, paper, vintage, wood, wool
      Home, Garden & Animals:
        means: >-
          Gardening, pets, horses, home life, family.
        phrases: >-
          agriculture, allotment, alpacas, animals, aquaponics, aquariums, aquascaping, bee keeping,
          beekeeping, bees, bonsai, cacti, cats, cattle, chicken keeping, chickens, cleaning,
          composting, decluttering, decor, decorating, decoration, dog agility, dog walking, dogs,
          dressage, entertaining, equestrian, equestrianism, family, farming, fatherhood, feng shui,
          ferrets, fish, fish keeping, fishkeeping, flowers, fruit trees, gardener, gardening,
          gardens, goats, grandchildren, grandkids, grandparenting, greenhouse, greyhounds,
          growing food, growing mushrooms, guinea pigs, hamsters, herbs, home organisation,
          home organization, homemaking, homeschooling, homesteading, horse riding, horseback,
          horses, horticulture, houseplants, hydroponics, kittens, koi, landscape design,
          landscaping, lawn, livestock, motherhood, mushroom cultivation, mushroom growing,
          off-grid living, orchards, orchids, parenting, parrots, permaculture, pets, pigeon racing,
          pigeons, plant parenting, plants, poultry, puppies, rabbits, ranching, reptiles, roses,
          seed saving, sheep, show jumping, snakes, succulents, terrariums, tiny homes, tiny houses,
          tomatoes, tropical fish, turtles, vegetables, walking dogs, walking the dog
        generic: >-
          breeding, growing, raising
        hints: >-
          backyard, children, farm, home, house, kids
      Wellness & Spirituality:
        means: >-
          Yoga, meditation, faith, health and self-care.
        phrases: >-
          acupuncture, alternative medicine, aromatherapy, astrology, ayurveda, bible,
          bible reading, biohacking, breathwork, buddhism, catholicism, ceremonies,
          chinese medicine, christianity, church, cold plunges, crystals, essential oils, faith,
          fasting, healing, health, healthy eating, healthy lifestyle, healthy living,
          herbal medicine, herbalism, hinduism, holistic medicine, homeopathy, horoscopes,
          ice baths, islam, judaism, longevity, lucid dreaming, manifestation, massage,
          medicinal herbs, medicinal plants, meditating, meditation, mindfulness, minimalism,
          mosque, mysticism, natural medicine, naturopathy, numerology, nutrition, occult, paganism,
          palm reading, personal development, personal growth, pilgrimage, plant medicine, prayer,
          praying, qi gong, qigong, quran, reading the bible, reading the quran, reiki, relaxation,
          religion, remedies, retreats, rituals, sauna, scripture, self-care, self-development,
          self-help, self-improvement, shamanism, sikhism, simple living, skin care, skincare,
          sleep, slow living, sobriety, sound baths, spa, spirituality, stretching, sufism,
          synagogue, tai chi, taichi, talmud, taoism, tarot, tarot card reading, tarot cards,
          tarot reading, temple, theology, therapy, torah, traditional medicine, well-being,
          wellbeing, wellness, wicca, witchcraft, worship, yoga, zen
        hints: >-
          buddhist, christian, healthy, herbal, holistic, islamic, mindful, religious, spiritual
      Community & Causes:
        means: >-
          Volunteering, activism, sustainability, mentoring, politics.
        decisive: >-
          advocating, campaigning, fundraising, mentoring, volunteer, volunteering
        phrases: >-
          abolition, accessibility, activism, activist, advocacy, advocate, affordable housing,
          allyship, animal rescue, animal welfare, anti-poverty, anti-racism, awareness,
          biodiversity, blood donation, body positivity, cat rescue, causes, charities, charity,
          circular economy, civic engagement, civics, clean ups, cleanups, climate, climate action,
          climate change, community, community building, community development,
          community organising, community organizing, community service, conflict resolution,
          conservation, cooperatives, coral reef restoration, decolonisation, decolonization,
          democracy, diplomacy, diversity, diversity in tech, dog rescue, eco-friendly living,
          ecological restoration, elections, empowerment, environment, environmental protection,
          environmentalism, equality, equity, fair housing, fair trade, feminism, food bank,
          food pantry, food security, food waste, giving back, global health, government,
          green living, habitat restoration, harm reduction, helping, homelessness, housing,
          humanitarian, immigration, inclusion, inclusivity, justice, labor movement, literacy,
          mediation, mentorship, microfinance, model un, mutual aid, neighborhood watch,
          neighbourhood watch, neurodiversity, non-profits, nonprofits, outreach, peacebuilding,
          philanthropy, policy, politics, pollution, poverty, pride, protests, public health,
          public service, public transit, public transportation, recycling, reef restoration,
          reforestation, reform, refugees, relief, representation, resettlement, rewilding, rights,
          rotary, scouting, scouts, search and rescue, shelters, social change, social enterprise,
          social entrepreneurship, social good, social impact, social issues, social work,
          soup kitchen, sovereignty, stem education, suicide prevention, support groups,
          sustainability, sustainable development, sustainable living, tree planting, tutoring,
          unions, urban planning, urbanism, visibility, volunteerism, voter registration,
          wildlife rehabilitation, wildlife rescue, women in stem, women in tech, youth coaching,
          youth work, zero waste
        generic: >-
          education, engagement, fostering, initiatives, issues, leadership, movements, organising,
          organizing, programs, protection, support, supporting, teaching, teaching children,
          teaching kids
        hints: >-
          civic, disability, eco, eco-friendly, environmental, feminist, gender, grassroots,
          immigrant, labor, labour, lgbt, lgbtq, lgbtqi, lgbtqia, neighborhood, neighbourhood,
          political, queer, sustainable, trans, veterans, women, youth
      History, Ideas & Business:
        means: >-
          History, philosophy, genealogy, investing, business, podcasts.
        phrases: >-
          advertising, afrofuturism, ancestry, ancient egypt, ancient greece, ancient rome,
          anthropology, antiquity, archaeology, archeology, archives, art of war, artefacts,
          artifacts, bioethics, bitcoin, branding, budgeting, business, cartography, castles,
          child development, civil war, civilisations, civilizations, conspiracy theories,
          couponing, criminology, crypto, cryptocurrencies, cryptocurrency, cultural preservation,
          cultural studies, current affairs, current events, debate, debating, e-commerce,
          economics, economy, egyptology, entrepreneurship, ethics, existentialism, family tree,
          finance, financial independence, financial literacy, financial markets,
          financial planning, fintech, folklore, forex, frugal living, gender studies, genealogy,
          geopolitics, heritage, historic sites, historical sites, history, international affairs,
          international relations, investing, investments, law, lectures, legends,
          lifelong learning, logic, management, maps, marketing, monuments, mythology, myths,
          networking, news, nfts, options trading, paranormal, philosophy, podcasting, podcasts,
          political science, political theory, productivity, psychology, public speaking,
          queer theory, re-enactment, real estate, reenacting, reenactment, renaissance fairs,
          ruins, side hustles, sociology, start-ups, startups, stock market, stock picking, stocks,
          stoicism, talk radio, ted talks, toastmasters, trading, true crime, ufos, venture capital,
          wealth, world affairs, world war, ww2, wwii
        generic: >-
          learning, preservation, studies, studying, traditions
        hints: >-
          ancient, cultural, economic, financial, historical, medieval, military, philosophical, war
