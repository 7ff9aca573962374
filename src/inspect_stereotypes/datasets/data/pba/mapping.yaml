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
# Rules (each field names one)
#   first     The first phrase decides.
#   highest   The highest level named decides. The categories run from lowest to highest.
#   origins   Origins from two categories give the `mixed` category. A hint may be a country of
#             residence, so it is a second origin only in a value with "and", "/" or "half".
#   head      The first item listed decides, by its last phrase before any link word: "nurse
#             recruiter" is a recruiter, and "teacher of nurses" is a teacher.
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
  neither, never, no, no longer, non, nor, not, not a, not an, without, without a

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
          matura, middle school, ncea, no education, no formal, no schooling, o-level, preparatoria,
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
    rule: head
    generic: >-
      adviser, advisor, agent, aide, assessor, associate, attendant, controller, coordinator, crew,
      crew member, employee, evaluator, examiner, expert, facilitator, fellow, handler, helper,
      intern, lead, leader, liaison, officer, personnel, planner, practitioner, professional,
      program officer, provider, rep, representative, scheduler, specialist, staff, staff member,
      superintendent, supervisor, team member, trainee, worker
    ignore: >-
      applied, aspiring, assisted, company, development, digital, direct, employed, field, firm,
      former, freelance, full time, general, global, home, independent, industry, international,
      junior, leading, local, managing, market, modern, new, organ, organic, part time, personal,
      private, product, production, professional services, public, regional, remote, sector, self,
      senior, service, services, special, systems, universal
    categories:
      Healthcare:
        means: >-
          Doctors, nurses, therapists, psychologists, health counsellors, vets, pharmacists,
          paramedics, care aides, dietitians.
        phrases: >-
          acupuncturist, allergist, anaesthesiologist, anaesthetist, anesthesiologist, anesthetist,
          athletic therapist, audiologist, behavior analyst, behavior technician, behaviour analyst,
          birth attendant, cardiologist, care aide, care assistant, care attendant, care giver,
          care worker, caregiver, carer, child life specialist, childbirth educator, chiropodist,
          chiropractor, clinical officer, clinician, cna, community health worker, counsellor,
          counselor, crna, dentist, dermatologist, diabetes educator, dietician, dietitian,
          direct support professional, doctor, dosimetrist, doula, elder caretaker, embryologist,
          emergency medical technician, emt, endocrinologist, endodontist, exercise physiologist,
          family practitioner, gastroenterologist, general practitioner, geriatric caretaker,
          geriatrician, gp, gynaecologist, gynecologist, haematologist, healer, health educator,
          health visitor, hematologist, herbalist, home aide, homeopath, hospital porter,
          hospitalist, house officer, hygienist, hypnotherapist, intensivist, internist,
          interventionist, kinesiologist, lactation consultant, lpn, lvn, masseur, masseuse, md,
          medic, medical biller, medical coder, medical examiner, medical lab tech,
          medical lab technician, medical lab technologist, medical laboratory technician,
          medical laboratory technologist, medical resident, medical scribe, medicine man,
          medicine woman, midwife, naturopath, neonatologist, nephrologist, neurologist,
          neuropsychologist, neurosurgeon, np, nurse, nurse educator, nutritionist, ob and gyn,
          ob gyn, obgyn, obstetrician, oncologist, ophthalmologist, optician, optometric assistant,
          optometrist, orderly, orthodontist, orthoptist, orthotist, osteopath, otolaryngologist,
          paediatrician, paramedic, pathologist, pediatrician, perfusionist, periodontist,
          personal care worker, pharmacist, phlebotomist, physician, physio, physiotherapist,
          podiatrist, practitioner of traditional medicine, prosthetist, prosthodontist,
          psychiatrist, psychoanalyst, psychologist, psychotherapist, pulmonologist, radiographer,
          radiologist, reflexologist, reiki master, rheumatologist, rn, social care worker,
          sonographer, speech pathologist, support worker, surgeon, surgical resident, therapist,
          urologist, vet, veterinarian
        hints: >-
          acupuncture, addiction, aged care, ambulance, anesthesia, assisted living, ayurvedic,
          cardiac, cardiovascular, care, care home, clinic, clinical, community health, counseling,
          counselling, dental, dentistry, dialysis, dietary, elder care, eldercare, ems, er,
          geriatric, grief, health, health care, healthcare, holistic, hospice, hospital, icu,
          infection control, marriage, massage, medical, medicine, mental health, midwifery, mri,
          nursing, nursing home, nutrition, oncology, ophthalmic, paediatric, patient, pediatric,
          pharmaceutical, pharmacy, phlebotomy, physiotherapy, psychiatric, psychology,
          public health, radiation, radiologic, radiology, rehab, rehabilitation, reiki,
          respiratory, speech, sterile processing, substance abuse, surgery, surgical, telehealth,
          therapy, trauma, ultrasound, veterinary, x-ray
        claims: >-
          educator, tech, technologist
      IT & Software:
        means: >-
          Developers; software, data, machine learning and network engineers; data scientists and
          data analysts; computer security; IT support; product managers.
        phrases: >-
          agile coach, application engineer, bioinformatics engineer, build engineer,
          chief information officer, chief product officer, chief technical officer,
          chief technology officer, cio, ciso, coder, cryptographer, cto, data analyst,
          data annotator, data labeler, data scientist, dba, dev, developer, developer advocate,
          developer relations, director of product, enterprise architect, firmware engineer,
          game engineer, hacker, head of product, infrastructure engineer, mobile engineer,
          pentester, platform engineer, product lead, product manager, product owner, programmer,
          prompt engineer, qa engineer, quality assurance analyst, quality assurance engineer,
          release engineer, scrum master, sde, security analyst, security architect,
          security consultant, security engineer, security researcher, security specialist,
          site reliability engineer, solutions architect, solutions engineer, sre, support engineer,
          swe, sysadmin, systems admin, systems administrator, systems analyst, systems architect,
          tech, tech lead, technical architect, technical consultant, technical lead,
          technical program manager, technical project manager, technical support specialist,
          technologist, test automation engineer, tester, vp of product, webmaster
        hints: >-
          accessibility, ai, analytics, android, app, app development, ar, artificial intelligence,
          augmented reality, aws, azure, back end, backend, bi, big data, blockchain,
          business intelligence, cloud, coding, computer, computer science, computer vision,
          computing, cyber, cyber security, cybersecurity, data, data engineering, data science,
          database, deep learning, desktop, devops, devsecops, distributed systems, embedded, erp,
          front end, frontend, full stack, fullstack, game development, gis, help desk, helpdesk,
          ict, information security, information systems, information technology, infosec, ios, iot,
          it, java, javascript, linux, machine learning, ml, mlops, network, networking, nlp,
          programming, python, qa, quality assurance, saas, salesforce, sap, service desk, software,
          software development, software engineering, tech support, technical support, technology,
          virtual reality, vr, web, web development, web3, website
        claims: >-
          architect, contractor, engineer, project manager
      Marketing & HR:
        means: >-
          Marketing, advertising, public relations, communications, social media managers,
          copywriters, recruiters, human resources.
        phrases: >-
          account planner, advertiser, brand ambassador, career adviser, career advisor,
          career coach, career counsellor, career counselor, chief people officer, chro, cmo,
          community manager, content manager, content strategist, copy writer, copywriter,
          corporate trainer, creative strategist, digital strategist, growth hacker, head of people,
          headhunter, hr business partner, hr generalist, human resources business partner,
          market research analyst, market researcher, marketeer, marketer, media buyer,
          media planner, people manager, people partner, press officer, press secretary, promoter,
          publicist, recruiter, sourcer, spokesman, spokesperson, spokeswoman
        hints: >-
          ad, advertising, benefits, brand, branding, comms, communications, compensation,
          consumer insights, crm, dei, diversity, diversity and inclusion, employee relations,
          employment, growth, hr, human capital, human resources, inclusion, labor relations,
          labour relations, learning and development, market research, marketing, media relations,
          onboarding, organisational development, organizational development, people and culture,
          people operations, ppc, pr, promotions, public affairs, public relations, recruiting,
          recruitment, sem, seo, social media, staffing, talent, talent acquisition, training,
          training and development, workforce
        claims: >-
          executive, operations manager, project manager
      Professor:
        means: >-
          University and college teaching.
        phrases: >-
          academic, adjunct, college president, dean, department chair, faculty, faculty member,
          lecturer, prof, professor, professor emerita, professor emeritus, provost,
          teaching fellow, university chancellor, university president
        hints: >-
          academia, college, community college, higher education, university
        claims: >-
          educator, instructor, teacher
      Teacher:
        means: >-
          School and nursery teachers, tutors, teaching assistants, principals, school counsellors,
          librarians, childcare.
        phrases: >-
          academic adviser, academic advisor, academic coach, academic counselor,
          admissions counselor, au pair, babysitter, camp counselor, child care assistant,
          child care worker, child minder, childminder, college counselor, curriculum designer,
          curriculum developer, curriculum writer, e-learning developer, educator, governess,
          guidance counsellor, guidance counselor, gym teacher, head of school, headmaster,
          headmistress, headteacher, instructional coach, instructional designer, instructor,
          language coach, language trainer, learning designer, learning experience designer,
          learning support assistant, librarian, literacy coach, nanny, nursery nurse, paraeducator,
          paraprofessional, pedagogue, reading specialist, school media specialist, schoolteacher,
          senco, sports teacher, student teacher, teacher, teaching aide, teaching assistant, tutor
        generic: >-
          principal
        hints: >-
          after school, child care, childcare, classroom, curriculum, day care, daycare,
          early childhood, early years, education, educational, esl, instructional, kindergarten,
          library, literacy, montessori, nursery, physical education, pre school, preschool, school,
          special needs, teaching, tutoring
        claims: >-
          clerk, counsellor, counselor
      Hospitality & Retail:
        means: >-
          Chefs, bakers, baristas, waiters, hotel and shop staff, shop, restaurant and cafe owners,
          flight attendants, tour guides, event planners, hair and beauty, customer service,
          cleaners.
        phrases: >-
          aesthetician, antique dealer, bagger, baker, barback, barber, barista, barkeeper, barmaid,
          barman, bartender, beautician, beauty therapist, bellboy, bellhop, bookseller, braider,
          busboy, busser, butcher, butler, cabin crew, cake decorator, cake designer, caretaker,
          cashier, casino dealer, caterer, chambermaid, cheesemonger, chef, chocolatier, cicerone,
          cleaner, coffee roaster, concierge, confectioner, cook, cosmetologist, croupier,
          custodian, customer care executive, customer service executive,
          customer support executive, dishwasher, domestic helper, domestic worker, doorman,
          dry cleaner, esthetician, event organiser, event organizer, event planner, fishmonger,
          flight attendant, floral designer, florist, food runner, food truck driver,
          food truck operator, front desk agent, gas station attendant, gate agent, greengrocer,
          greeter, grocer, groomer, guide, hair colorist, hairdresser, hairstylist, hawker, host,
          hostess, hotelier, housekeeper, innkeeper, janitor, kitchen hand, lash artist, laundress,
          lunch lady, maid, maître d, make up artist, makeup artist, manicurist, market trader,
          merchandiser, mixologist, nail artist, parking attendant, pâtissier, patissiere, peddler,
          pedicurist, pitmaster, pizzaiolo, porter, publican, purser, recipe developer,
          restauranteur, restaurateur, retailer, room attendant, sales assistant, sales associate,
          sales clerk, salesclerk, sandwich artist, seller, server, shelf stacker, shoe shiner,
          shop assistant, shopkeeper, shopper, sommelier, spa therapist, stallholder, steward,
          stewardess, stocker, storekeeper, street trader, stylist, tea master, ticket agent, usher,
          valet, vendor, wait staff, waiter, waitress, waitstaff
        hints: >-
          airbnb, b&b, bakery, banquet, bar, barbershop, beauty, bed and breakfast, beverage,
          bistro, bodega, bookshop, bookstore, boutique, cafe, cafeteria, call center, call centre,
          canteen, casino, catering, checkout, cleaning, coffee, coffee shop, contact center,
          cosmetics, cruise, culinary, custodial, customer care, customer experience,
          customer service, customer support, deli, diner, event, fast food, flower shop, food,
          food and beverage, food service, food truck, front of house, grocery, guest, guest house,
          guesthouse, hair, hospitality, hostel, hotel, housekeeping, inn, janitorial, kiosk,
          kitchen, laundromat, laundry, motel, nail, nightclub, party, pastry, pizzeria, pub,
          reservations, resort, restaurant, retail, salon, shop, skincare, spa, stall, store,
          supermarket, tour, tourism, tourist, travel, wedding, wine
        claims: >-
          clerk, operations manager, receptionist, tech
      Social Impact & Nonprofit:
        means: >-
          Social workers, activists, community organisers, charity and NGO staff, clergy.
        phrases: >-
          activist, advocate, aid worker, bishop, campaigner, cantor, case coordinator,
          case manager, case worker, caseworker, changemaker, chaplain, clergy, clergyman,
          community builder, community developer, community educator, community elder,
          community support worker, deacon, development worker, elder, environmentalist,
          executive director, family support worker, fundraiser, grant writer,
          human rights defender, humanitarian, imam, knowledge keeper, lcsw, mentor, minister,
          missionary, monk, nun, organiser, organizer, pastor, peacebuilder,
          peer support specialist, peer support worker, philanthropist, preacher, preservationist,
          priest, rabbi, relief worker, reverend, shaman, social entrepreneur,
          social justice educator, social worker, tribal elder, vicar, volunteer,
          youth support worker, youth worker
        hints: >-
          activism, advocacy, charitable, charity, child protection, child welfare, church,
          civil rights, community, community center, cultural, disability, disaster relief, donor,
          food bank, foundation, fundraising, grants, homeless, human rights, human services,
          international development, lgbtq, ministry, ngo, non-profit, nonprofit, not for profit,
          outreach, peace corps, philanthropy, refugee, religious, resettlement, shelter,
          social enterprise, social impact, social justice, social services, social work,
          trade union, union, welfare, youth
        claims: >-
          ceo, chief executive, chief executive officer, cofounder, counsellor, counselor,
          executive, founder, operations manager, project manager
      Creative & Design:
        means: >-
          Artists, designers (including UX), architects, musicians, actors, photographers,
          film-makers, animators.
        phrases: >-
          acrobat, actor, actress, animator, architect, art dealer, artisan, artist, audio engineer,
          ballerina, bassist, beadworker, beatmaker, busker, calligrapher, camera operator,
          cameraman, camerawoman, candle maker, caricaturist, cartoonist, carver, cellist,
          ceramicist, ceramist, choreographer, cinematographer, clarinetist, clown, colorist,
          comedian, comic, composer, compositor, conductor, costumier, couturier, crafter, dancer,
          decorator, design researcher, designer, director of photography, disc jockey, dj,
          documentarian, drag king, drag queen, dramaturg, drummer, engraver, entertainer,
          fashion stylist, film editor, film maker, filmmaker, flautist, flutist, foley artist,
          food stylist, gaffer, gallerist, glass blower, glassblower, goldsmith, griot, guitarist,
          harpist, illustrator, instrumentalist, interior stylist, jeweler, jeweller,
          jewellery maker, jewelry maker, lyricist, magician, mangaka, mastering engineer, milliner,
          mixing engineer, model, modeler, modeller, muralist, musician, organist, painter,
          percussionist, performer, perfumer, photo editor, photographer, pianist, potter,
          printmaker, production assistant, puppeteer, quilter, rapper, recording engineer,
          retoucher, saxophonist, sculptor, sculptress, showrunner, silversmith, singer, soap maker,
          songwriter, soprano, sound editor, sound engineer, stage manager, stagehand, storyteller,
          stuntman, tattooist, tenor, toymaker, trumpeter, typographer, user experience researcher,
          user researcher, ux researcher, video editor, video producer, videographer, violinist,
          violist, vocalist, wardrobe stylist, weaver, woodcarver
        generic: >-
          producer
        hints: >-
          acting, animation, architectural, architecture, art, artistic, audio, ballet, band,
          casting, choir, cinema, costume, creative, dance, design, documentary, entertainment,
          fashion, film, gallery, game, graphic, illustration, interior design, lighting, movie,
          music, musical, opera, orchestra, photo, photography, pottery, record label, sound, stage,
          tattoo, theater, theatre, ui, user experience, ux, vfx, video, video game, visual effects
      Business & Finance:
        means: >-
          Accountants, bankers, analysts, consultants, executives, entrepreneurs, sales, real
          estate, project and operations managers.
        phrases: >-
          account executive, account manager, accountant, actuary, adjuster, appraiser, auctioneer,
          auditor, banker, board member, book keeper, bookkeeper, broker, business analyst,
          business coach, business developer, business man, business person, business woman,
          businessman, businessperson, businesswoman, buyer, capitalist, ceo, cfa, cfo, chairman,
          chairperson, chairwoman, chief executive, chief executive officer, chief of staff,
          chief operating officer, cofounder, comptroller, coo, cpa, credit counselor, dealer,
          debt collector, distributor, dropshipper, entrepreneur, equity research analyst,
          estimator, executive, executive coach, exporter, financial counsellor,
          financial counselor, financier, founder, franchisee, freight forwarder, importer,
          industrialist, investment research analyst, investor, land developer, landlady, landlord,
          logistician, magnate, management consultant, merchant, mogul, moneylender, negotiator,
          operations manager, pawnbroker, project manager, property developer, quant,
          real estate developer, realtor, reseller, sales engineer, salesman, salesperson,
          saleswoman, shipbroker, solopreneur, stockbroker, strategy consultant,
          sustainability consultant, tax preparer, tech executive, technology executive,
          telemarketer, teller, trader, treasurer, tycoon, underwriter, valuer, wholesaler
        generic: >-
          analyst, business owner, chief, consultant, director, evp, exec, general manager, head,
          management, manager, managing director, owner, owner operator, partner, president,
          production manager, program director, program manager, programme director,
          programme manager, project coordinator, project lead, proprietor, self-employed,
          small business owner, strategist, svp, team lead, team leader, vice president, vp
        hints: >-
          accounting, accounts, actuarial, asset, audit, bank, banking, billing, budget, business,
          claims, client, compliance, consulting, corporate, credit, crypto, cryptocurrency,
          customer success, dealership, e-commerce, ecommerce, equity, esg, estate, export, finance,
          financial, fintech, franchise, fund, hedge fund, import, insurance, investing, investment,
          leasing, loan, logistics, microfinance, mortgage, operations, payroll, pension, portfolio,
          pricing, private equity, procurement, property, purchasing, quantitative, real estate,
          retirement, revenue, risk, sales, start up, startup, strategy, supply chain,
          sustainability, tax, trading, treasury, venture capital, wealth
      Skilled Worker:
        means: >-
          Trades, construction, mechanics, factory and warehouse work, farming, fishing, gardening.
        phrases: >-
          aircraft technician, apiarist, arborist, assembler, auto painter, autoworker,
          aviation technician, baggage handler, beekeeper, blacksmith, boatbuilder, boilermaker,
          bookbinder, breeder, brewer, brewmaster, bricklayer, builder, cabinetmaker, carpenter,
          cheesemaker, chimney sweep, clockmaker, cobbler, commercial diver, commercial painter,
          construction painter, contractor, cowboy, craftsman, craftsperson, craftswoman,
          cultivator, cutter, deckhand, detailer, distiller, docker, dockworker, dressmaker,
          driller, drywaller, electrical technician, electrician, electronics technician,
          embroiderer, erector, exterminator, fabricator, farm hand, farmer, farmhand, farmworker,
          farrier, finisher, fisher, fisherfolk, fisherman, fisherwoman, fitter, foreman, forester,
          forewoman, forklift driver, forklift operator, garbage collector, gardener, glassworker,
          glazier, greenkeeper, grinder, groundskeeper, grower, gunsmith, handyman, handyperson,
          handywoman, harvester, herder, horticulturalist, horticulturist, house painter, hunter,
          industrial painter, industrial technician, installer, ironsmith, ironworker, joiner,
          laborer, labourer, landscaper, leatherworker, line worker, lineman, linesman, lineworker,
          loader, lobsterman, locksmith, logger, longshoreman, lumberjack, luthier,
          machine operator, machinist, maker, mason, material handler, mechanic,
          mechanical technician, metalsmith, metalworker, meter reader, milker, millwright, miner,
          molder, mover, package handler, packer, painter and decorator, panel beater, pastoralist,
          paver, pearl diver, piano tuner, picker, pipefitter, plant nursery owner,
          plant nursery worker, planter, plasterer, plumber, polisher, presser, printer,
          production lead, production operator, production supervisor, production worker,
          quality control inspector, quality inspector, ranch hand, rancher, refuse collector,
          renewable energy technician, repairer, repairman, restorer, rigger, roofer, roughneck,
          roustabout, sawyer, scaffolder, seamstress, setter, sewist, shearer, shepherd,
          shipbuilder, shipwright, shoemaker, smith, sorter, splicer, steamfitter, steelworker,
          stevedore, stockman, stonecutter, stonemason, street sweeper, tailor, tanner, tiler,
          toolmaker, tradesman, tradesperson, tradeswoman, tradie, trapper, trash collector,
          tree surgeon, truck mechanic, upholsterer, vintner, viticulturist, waste collector,
          watchmaker, welder, winemaker, woodcutter, woodworker, wrangler
        generic: >-
          apprentice, inspector, journeyman, operator, technician
        hints: >-
          agricultural, agriculture, appliance, aquaculture, assembly, assembly line, auto,
          auto shop, automotive, body shop, brewery, building, cable, carpentry, cnc, construction,
          crane, dairy, diesel, dock, elevator, engine, facilities, factory, farm, farming, fishery,
          fishing, food processing, forestry, garage, garden, gardening, garment, gas, greenhouse,
          heavy equipment, hvac, landscape, landscaping, lawn, livestock, logging, machine,
          maintenance, manufacturing, masonry, meatpacking, metal, mill, mine, mining, oil, orchard,
          pest control, plant, plumbing, poultry, quarry, ranch, recycling, refrigeration, repair,
          repair shop, rig, road, roofing, sanitation, sheet metal, shipyard, site, solar, steel,
          telecom, telecommunications, textile, utility, vineyard, warehouse, waste, wastewater,
          water treatment, welding, wind turbine, winery, woodworking
        claims: >-
          tech
      Science & Research:
        means: >-
          Scientists, researchers, laboratory staff, economists, historians, statisticians.
        phrases: >-
          agriculturist, agroecologist, agronomist, anthropologist, archaeologist, archeologist,
          astrobiologist, astronaut, astronomer, astrophysicist, bacteriologist, biochemist,
          bioethicist, bioinformatician, biologist, biophysicist, biostatistician, biotechnologist,
          botanist, cartographer, chemist, climatologist, conservationist, cosmologist,
          criminologist, demographer, ecologist, econometrician, economist, egyptologist,
          entomologist, epidemiologist, ethicist, ethnobotanist, ethnographer, ethnomusicologist,
          folklorist, food technologist, futurist, gemologist, genealogist, geneticist, geochemist,
          geographer, geologist, geophysicist, geoscientist, gerontologist, glaciologist,
          herpetologist, historian, hydrogeologist, hydrologist, ichthyologist, immunologist,
          inventor, limnologist, linguist, mathematician, metallurgist, meteorologist,
          microbiologist, mineralogist, musicologist, mycologist, naturalist, neurobiologist,
          neuroscientist, oceanographer, ornithologist, palaeontologist, paleontologist,
          parasitologist, pharmacologist, philosopher, physicist, physiologist, post doc, postdoc,
          primatologist, principal investigator, psychometrician, research assistant,
          research associate, research fellow, researcher, scholar, scientist, seismologist,
          sociologist, statistician, theologian, toxicologist, virologist, volcanologist, zoologist
        hints: >-
          archaeology, bioinformatics, biological, biology, biotech, biotechnology, chemistry,
          climate, clinical trial, conservation, ecology, economics, environmental, genetics,
          genomics, geology, lab, laboratory, natural resources, neuroscience, physics,
          post doctoral, postdoctoral, r&d, research, research and development, science, scientific,
          soil, statistical, statistics, water resources, wildlife
        claims: >-
          tech, technologist
      Engineering:
        means: >-
          Every engineer outside software: civil, mechanical, electrical, chemical, biomedical and
          so on.
        phrases: >-
          bioengineer, cad designer, computer engineer, drafter, draftsman, draftsperson,
          draughtsman, engineer, mechanical designer, naval architect, roboticist, surveyor
        hints: >-
          aeronautical, aerospace, automation, biomedical, cad, chemical, civil, electrical,
          electronics, energy, engineering, geotechnical, hardware, industrial, mechanical,
          mechatronics, nuclear, petroleum, quality control, renewable energy, robotics, structural
        claims: >-
          technologist
      Student:
        means: >-
          Students and pupils at any level, including doctoral candidates.
        phrases: >-
          college junior, college senior, doctoral candidate, freshman, high school junior,
          high school senior, high schooler, jd candidate, master's candidate, mba candidate,
          md candidate, phd candidate, postgrad, postgraduate, pupil, schoolboy, schoolgirl,
          seminarian, sophomore, student, student activist, student athlete, student midwife,
          student nurse, studying, undergrad, undergraduate
      Media & Publishing:
        means: >-
          Journalists, writers, editors, translators, broadcasters, content creators.
        phrases: >-
          anchor, announcer, author, biographer, blogger, broadcaster, captioner, columnist,
          commentator, content creator, content moderator, copy chief, copyeditor, correspondent,
          creator, critic, editor, editor in chief, emcee, essayist, fact checker, ghostwriter,
          influencer, interpreter, journalist, lexicographer, narrator, newscaster, newsman,
          newsreader, novelist, personality, photojournalist, playwright, podcast host, podcaster,
          poet, presenter, proofreader, publisher, pundit, radio dj, radio host, reporter, reviewer,
          screenwriter, scriptwriter, show host, speechwriter, sportscaster, streamer, subeditor,
          subtitler, television host, tiktoker, translator, tv host, vlogger, writer, youtuber
        hints: >-
          broadcast, broadcasting, content, editorial, journalism, literary, localisation,
          localization, magazine, media, news, newspaper, podcast, publishing, radio, television,
          translation, tv, writing, youtube
      Legal & Public Safety:
        means: >-
          Lawyers, judges, paralegals, police, firefighters, military, security guards, rangers.
        phrases: >-
          911 dispatcher, 911 operator, admiral, air force pilot, airman, arbitrator, army captain,
          army general, army major, attorney, bailiff, barrister, bodyguard, bouncer, cadet,
          colonel, commander, constable, conveyancer, cop, coroner, corporal, counsel,
          counselor at law, court reporter, customs officer, detective, emergency dispatcher,
          fighter pilot, fire captain, fire chief, fire fighter, firefighter, fireman, firewoman,
          first responder, former marine, gendarme, guard, immigration officer, infantryman,
          intelligence analyst, intelligence officer, investigator, judge, jurist, justice, lawyer,
          legal advocate, lieutenant, lifeguard, litigator, magistrate, marshal, mediator,
          military pilot, notary, paralegal, paratrooper, peacekeeper, police captain,
          police dispatcher, policeman, policewoman, prosecutor, public defender, ranger, sergeant,
          service member, serviceman, servicewoman, sheriff, smokejumper, soldier, solicitor,
          special agent, trooper, us marine, warden, watchman
        hints: >-
          air force, animal control, armed forces, army, border, coast guard, correctional,
          corrections, court, crime, crime scene, criminal, emergency, fbi, fire, forensic,
          health and safety, judicial, law, law enforcement, law firm, legal, litigation,
          loss prevention, marine corps, military, national guard, naval, navy, parole, patent,
          patrol, police, prison, probation, public safety, rescue, safety, security, tsa
        claims: >-
          clerk, secretary
        alone: >-
          marine
      Driver:
        means: >-
          Drivers of any vehicle, pilots, couriers.
        phrases: >-
          aviator, boatman, bus conductor, cabbie, captain, chauffeur, copilot, courier,
          delivery man, delivery partner, delivery person, deliveryman, driver, driving instructor,
          first officer, flight instructor, gondolier, hauler, letter carrier, locomotive engineer,
          mail carrier, mailman, mariner, messenger, motorman, pilot, postal carrier, postman,
          postwoman, railroad conductor, railway conductor, rickshaw puller, rider, sailor,
          seafarer, seaman, skipper, train conductor, train engineer, trucker
        hints: >-
          bus, cab, delivery, doordash, driving, drone, ferry, lorry, lyft, metro, rickshaw,
          ride share, rideshare, subway, taxi, train, tram, transit, truck, trucking, uber
      Office & Government:
        means: >-
          Assistants, clerks, receptionists, civil servants, policy staff, diplomats, politicians,
          urban planners.
        phrases: >-
          air traffic controller, alderman, ambassador, assistant to, attaché, bureaucrat,
          cabinet minister, campaign manager, campaign strategist, census taker, chancellor,
          city planner, civil servant, clerk, college administrator, commissioner,
          community planner, congressman, congresswoman, consul, council member, councillor,
          councilman, councilmember, councilor, councilwoman, delegate, diplomat, dispatcher,
          enumerator, environmental planner, envoy, executive assistant, government minister,
          governor, health inspector, lawmaker, legislator, lobbyist, mail sorter, mayor,
          member of parliament, mp, office manager, official, ombudsman, parliamentarian,
          personal assistant, policy maker, policymaker, politician, postal worker, postmaster,
          prime minister, public servant, receptionist, regional planner, registrar, scribe,
          secretary, senator, staffer, state representative, stenographer, switchboard operator,
          tax inspector, tax officer, telephone operator, town planner, transcriber,
          transcriptionist, transit planner, transport planner, transportation planner,
          tribal chief, tribal leader, typist, university administrator, urban planner,
          virtual assistant
        generic: >-
          admin, administrator, assistant, front desk, program coordinator, programme coordinator
        hints: >-
          administration, administrative, admissions, census, city, civil service, clerical,
          congressional, council, county, data entry, diplomatic, embassy, federal, foreign service,
          government, governmental, international relations, legislative, municipal, office,
          parliamentary, policy, political, post office, postal, public administration,
          public sector, public service, records, student affairs, student services,
          student success, un, united nations, urban planning
      Other:
        means: >-
          Athletes, coaches, fitness and yoga instructors, museum curators, anyone retired or
          unemployed, homemakers.
        decisive: >-
          jobless, pensioner, retired, retiree, stay at home, unemployed
        phrases: >-
          animal behaviorist, animal caretaker, archivist, art restorer, astrologer, athlete,
          between jobs, bodybuilder, boxer, climber, coach, conservator, cricketer, curator,
          cyclist, dad, digital nomad, docent, dog sitter, dog walker, embalmer, father, fighter,
          footballer, funeral director, gamer, gig worker, golfer, gymnast, heir, heiress,
          home maker, homemaker, house sitter, househusband, housewife, job seeker, jobseeker,
          jockey, looking for work, martial artist, mom, mortician, mother, motivational speaker,
          mum, museum educator, not employed, not working, olympian, on disability, out of work,
          paralympian, parent, pet sitter, player, professional organizer, psychic, public speaker,
          race car driver, racing driver, referee, runner, scout, seeking employment, sex worker,
          skateboarder, skater, skier, snowboarder, socialite, sportsman, sportswoman, surfer,
          swimmer, tarot reader, trainer, umpire, undertaker, veteran, wildlife rehabilitator,
          wrestler, yogi, zoo keeper, zookeeper
        hints: >-
          aerobics, animal, animal care, athletic, athletics, basketball, boxing, climbing,
          crossfit, dive, diving, dog, esports, fitness, football, funeral, golf, gym, judo, karate,
          kennel, martial arts, meditation, mindfulness, museum, outdoor, pet, pilates, recreation,
          riding, scuba, ski, skydiving, snowboard, soccer, spin, sports, surf, surfing, swim,
          swimming, taekwondo, tai chi, tennis, wellness, yoga, zoo, zumba
        claims: >-
          instructor, teacher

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
