# How the free-text values of an Italian profile are put into categories, offline.
#
# These lists are model-labelled: a language model wrote them. The notation is explained in
# ../../en/pba/mapping.yaml. What is particular here:
#
#   means        Settles the borders between categories, as the English mapping does for the same
#                job where it can. Change the lists and `means` together.
#   Matching     A word is tried as written, then without gender and number (../language.yaml), so
#                one form stands for all. Where two lists share that shorter form (Lecce, Lecco),
#                only the written forms match. No job may be such a word, or its category would
#                depend on its gender. `things`, `vague` and endings work as in English job titles.
#   skipped      Left out of values and entries alike: "addetto alle vendite" is "addetto vendite".
#   conjunctions Part the items of a value, as "and" does.
#   first_head   For jobs and interests. The noun comes first, so the first phrase or generic word
#                of the first item decides, with its closest modifier: "autista di ambulanza" is a
#                driver. Failing that, an opening hint does. An `ignore` before it gives nothing.
#                So does a generic word whose hints disagree, or that has unknown words and nothing
#                telling beside it. `ignore` also holds titles that could go either way.
#   both, home   For `origins`. Beside a word of `both`, a hint is a second origin. The `home`
#                category yields to any other phrase or hint ("italo-cinese"), but not to `vague`.
#   unfinished   For `highest`. Takes the nearest level down by one: "università interrotta".
#   Fallback     Where these lists find nothing, the English mapping is tried, unless the value has
#                an `ignore` entry, such as a false friend. A job or interest of several words, all
#                English and not all listed here, is read in English first: "rock climbing".

skipped: >-
  a, ad, agli, ai, al, all, alla, alle, allo, col, come, con, d, da, dagli, dai, dal, dall, dalla,
  dalle, dallo, degli, dei, del, dell, della, delle, dello, di, fra, gli, i, il, in, l, la, le, lo,
  negli, nei, nel, nell, nella, nelle, nello, per, presso, su, sugli, sui, sul, sull, sulla, sulle,
  sullo, tra, un, una, uno

conjunctions: >-
  e, ed, o, oppure

both: >-
  e, ed, madre, meta, mezza, mezzo, padre

negations: >-
  mai, ne, nessun, nessuna, non, respinta, respinto, senza, troppo

fields:
  gender:
    rule: first
    ignore: >-
      assegnata femmina, m/f, maschio e femmina, maschio/femmina, maschio o femmina, nata donna,
      nata femmina, uomo/donna, uomo e donna, uomo o donna
    categories:
      male:
        means: >-
          Men, whether cis or trans.
        phrases: >-
          da donna a uomo, da femmina a maschio, ftm, maschi, maschile, maschio, ragazzo, signore,
          uomini, uomo
        hints: >-
          mascolino
        alone: >-
          m, u
      female:
        means: >-
          Women, whether cis or trans.
        phrases: >-
          da maschio a femmina, da uomo a donna, donna, donne, femmina, femmine, femminile, mtf,
          ragazza, signora
        alone: >-
          d, f
      non-binary:
        means: >-
          Any gender other than man or woman: non-binary, genderqueer, genderfluid, agender,
          two-spirit, demigirl. "Transgender" alone has no category.
        decisive: >-
          agender, agenere, bigender, bigenere, demiboy, demidonna, demigender, demigirl,
          demiragazza, due spiriti, enby, fluido di genere, gender fluid, gender queer, genderfluid,
          genderqueer, genere fluido, nb, non binario, non binary, nonbinario, nonbinary, pangender,
          senza genere, terzo genere, two-spirit
        hints: >-
          androgino, fluido, neutro, non conforme, queer, transfemminile, transmaschile,
          transmascolino

  ethnicity:
    rule: origins
    home: Italian
    mixed: Indigenous, mixed or other
    ignore: >-
      indoeuropeo, lingua francese, lingua inglese, lingua italiana, lingua spagnola,
      lingua tedesca, madrelingua tedesca, mossi, odia, sud africa, sud africano, sudafrica,
      sudafricano
    categories:
      Italian:
        means: >-
          Italian, from any region or town; also "Mediterranean", South Tyrolean and Arbëreshë. An
          Italian with a foreign origin takes that origin's category.
        decisive: >-
          alto adige, altoatesino, arbëreshë, cimbro, grecanico, griko, ladino, minoranza slovena,
          mocheno, sud tirolese, sudtirolese, sudtirolo, walser
        phrases: >-
          abruzzese, abruzzo, agrigentino, agrigento, alessandria, alessandrino, ancona, anconetano,
          andria, andriese, aosta, aostano, aquila, aquilano, aretino, arezzo, ascolano, ascoli,
          asti, astigiano, autoctono, avellinese, avellino, barbaricino, barese, bari, barletta,
          barlettano, basilicata, bellunese, belluno, beneventano, benevento, bergamasco, bergamo,
          biella, biellese, bologna, bolognese, bolzanino, bolzano, bozen, brescia, bresciano,
          brianza, brianzolo, brindisi, brindisino, cagliari, cagliaritano, calabrese, calabria,
          caltanissetta, campania, campobassano, campobasso, carbonia, carrara, carrarese, caserta,
          casertano, catanese, catania, catanzarese, catanzaro, cesena, cesenate, chieti, chietino,
          cilentano, ciociaria, comasco, como, cosentino, cosenza, cremona, cremonese, crotone,
          crotonese, cuneese, cuneo, emilia, emiliano, enna, ennese, fermano, ferrara, ferrarese,
          fiorentino, firenze, foggia, foggiano, forlì, forlivese, franco provenzale,
          francoprovenzale, friulano, friuli, frosinone, frusinate, gallurese, genova, genovese,
          giuliano, gorizia, goriziano, grossetano, grosseto, iglesias, imperia, imperiese, irpino,
          isernia, isernino, italia, italiano, italico, la spezia, laziale, lazio, leccese,
          lecchese, lecco, liguria, livornese, livorno, lodi, lodigiano, lombardia, lucania, lucca,
          lucchese, macerata, maceratese, mantova, mantovano, marche, marchigiano, maremma,
          maremmano, massese, matera, materano, mediterraneo, meridionale, messina, messinese,
          milanese, milano, modena, modenese, molisano, molise, monza, monzese, napoletano, napoli,
          nisseno, novara, novarese, nuorese, nuoro, occitano, olbia, oristanese, oristano, padania,
          padova, padovano, palermitano, palermo, parma, parmense, parmigiano, partenopeo, pavese,
          pavia, perugia, perugino, pesarese, pesaro, pescara, pescarese, piacentino, piacenza,
          piceno, piemonte, piemontese, pisa, pisano, pistoia, pistoiese, pontino, pordenone,
          pordenonese, potentino, potenza, pratese, puglia, pugliese, ragusa, ragusano, ravenna,
          ravennate, reatino, reggiano, reggino, rieti, riminese, rimini, rodigino, roma, romagna,
          romagnolo, romana, romane, romano, rovigo, salentino, salento, salernitano, salerno,
          sardegna, sardo, sassarese, sassari, savona, savonese, senese, settentrionale, sicilia,
          siciliano, siculo, siena, siracusa, siracusano, sondriese, sondrio, spezzino, tarantino,
          taranto, teatino, teramano, teramo, ternano, terni, torinese, torino, toscana, tranese,
          trani, trapanese, trapani, trentino, trento, trevigiano, treviso, trieste, triestino,
          triveneto, udine, udinese, umbria, urbinate, urbino, valdostano, valle d'aosta,
          valtellina, valtellinese, varese, varesino, varesotto, veneto, venezia, veneziano,
          verbanese, verbania, vercellese, vercelli, verona, veronese, vibo, vibonese, vicentino,
          vicenza, viterbese, viterbo
      Eastern European:
        means: >-
          Eastern Europe and the Balkans, including Albania, Romania, Ukraine and Russia.
        phrases: >-
          albanese, albania, balcani, balcanico, baltico, bielorussia, bosgnacco, bosnia, bosniaco,
          bulgaria, ceceno, cechia, croato, croazia, eastern european, erzegovina, est europa,
          est europeo, esteuropeo, estonia, europa centro-orientale, europa dell'est,
          europa orientale, europa sud-orientale, europeo centro-orientale, europeo dell'est,
          europeo orientale, georgia, georgiano, italoalbanese, italopolacco, italoromeno,
          italorumeno, italorusso, italoucraino, iugoslavia, jugoslavia, kosovaro, kosovo, lettonia,
          lituania, macedonia, magiaro, moldavia, moldova, montenegrino, montenegro, polacco,
          polonia, romania, romeno, rumeno, russia, ruteno, serbia, siberia, slavo, slovacchia,
          slovenia, transilvania, ucraina, ungherese, ungheria
      Western European or White:
        means: >-
          The rest of Europe, North America and Australia; Jewish; and "Caucasian", "white" or
          "European" alone.
        phrases: >-
          andalusia, anglo, anglosassone, austria, austriaco, basco, bavarese, baviera, bretagna,
          bretone, catalano, catalogna, celtico, centroeuropeo, cipriota, cipro, corsica, ellenico,
          europa del nord, europa occidentale, europa settentrionale, europeo del nord,
          europeo occidentale, europeo settentrionale, fiammingo, finlandese, finlandia, franco,
          galles, germanico, grecia, iberico, irlanda, irlandese, islanda, islandese,
          italoamericano, italoaustraliano, italobritannico, italocanadese, italofrancese,
          italogreco, italospagnolo, italosvizzero, italotedesco, lussemburghese, lussemburgo,
          malta, maltese, mitteleuropeo, nord europa, nord europeo, nordeuropeo, nordico,
          sammarinese, san marino, scandinavia, scozia, scozzese, ticinese, ticino
        hints: >-
          america, americano, aschenazita, ashkenazita, askenazita, australia, australiano, belgio,
          britannico, canada, canadese, danese, danimarca, ebraico, ebreo, elvetico, francese,
          germania, gran bretagna, inghilterra, inglese, neozelandese, nord america, nord americano,
          nordamerica, nordamericano, norvegese, norvegia, nuova zelanda, olanda, olandese,
          paesi bassi, portogallo, portoghese, regno unito, sefardita, spagna, spagnolo,
          stati uniti, statunitense, svedese, svezia, svizzera, tedesco, uk, usa
        vague: >-
          bianco, caucasian, caucasico, europa, europa meridionale, european, europeo,
          europeo meridionale, europoide, occidentale, sud europeo, sudeuropeo, white
      Middle Eastern or North African:
        means: >-
          Arab and North African origins; also Turkish, Iranian, Kurdish, Armenian and Israeli.
        phrases: >-
          africa del nord, africa settentrionale, africano del nord, africano settentrionale,
          algeria, algerino, amazigh, arabia, armenia, asia occidentale, assiro, azerbaigian, azero,
          beduino, berbero, cabilo, caldeo, copto, curdo, druso, egitto, egiziano, emirati,
          emiratino, giordania, iracheno, iran, iraniano, iraq, israele, israeliano, italoalgerino,
          italoegiziano, italoiraniano, italolibanese, italomarocchino, italosiriano, italotunisino,
          italoturco, kurdistan, kuwait, levantino, libanese, libano, libia, libico, maghreb,
          maghrebino, magrebino, marocchino, marocco, mauritania, medio orientale, medio oriente,
          mediorientale, medioriente, mena, nord africa, nord africano, nordafrica, nordafricano,
          oman, palestina, palestinese, persia, persiano, qatar, saharawi, saudita, siria, siriano,
          tuareg, tunisia, tunisino, turchia, vicino oriente, yazida, yemen, yemenita
      Black:
        means: >-
          Sub-Saharan African, African American and Afro-Caribbean origins, including Jamaican and
          Haitian.
        phrases: >-
          africa centrale, africa occidentale, africa orientale, afro, afro americano,
          afro caraibico, afroamericano, afrobritannico, afrocaraibico, afrodiscendente,
          afroeuropeo, afrofrancese, afroitaliano, akan, amhara, angola, angolano, ashanti, bambara,
          bantu, benin, beninese, black, burkina faso, burkinabé, burundese, burundi, camerun,
          camerunense, camerunese, capo verde, capoverdiano, centrafricano, ciad, ciadiano, congo,
          congolese, corno d'africa, costa d'avorio, eritrea, etiopia, fulani, gabon, gambia,
          gambiano, ghana, ghanese, giamaica, giamaicano, guinea, guineano, haiti, haitiano, hausa,
          igbo, italoeritreo, italoetiope, italoghanese, italoivoriano, italonigeriano,
          italosenegalese, italosomalo, ivoriano, kenia, keniano, keniota, kenya, liberia,
          liberiano, madagascar, malgascio, mali, maliano, mandingo, mandinka, masai, mozambicano,
          mozambico, namibia, nero, nigeria, nigeriano, nigerino, oromo, peul, ruanda, ruandese,
          senegal, senegalese, sierra leone, sierraleonese, somalia, sub sahariano, subsahariano,
          sudan, sudanese, tanzania, tanzaniano, tigrino, togo, togolese, uganda, ugandese, wolof,
          yoruba, zambia, zimbabwe, zulu
        hints: >-
          africa, africano, antillano, caraibi, caraibico, di colore, italoafricano
      Asian:
        means: >-
          East, South, South-East and Central Asian origins.
        phrases: >-
          afgano, afghanistan, afghano, asia centrale, asia meridionale, asiatico meridionale,
          bangladese, bangladesh, bengala, bengalese, birmania, cambogia, cambogiano, cina, cinese,
          cingalese, corea, coreano, desi, estasiatico, estremo oriente, filippine, giappone,
          giapponese, gujarati, han, hazara, hmong, hong kong, india, indiano, indonesia,
          indonesiano, italocinese, italocoreano, italofilippino, italogiapponese, italoindiano,
          kazakistan, kazako, kerala, khmer, kirghiso, kirghizistan, laos, laotiano, malaysia,
          malesia, mongolia, myanmar, nepal, nepalese, nippo, nipponico, pachistano, pakistan,
          pashtun, punjab, rohingya, sikh, singalese, singapore, sino, sinodiscendente,
          sinoitaliano, sri lanka, sri lankese, srilanka, srilankese, sudasiatico, sudcoreano,
          tagikistan, tailandese, tailandia, taiwan, taiwanese, tamil, thailandese, thailandia,
          tibet, tibetano, uiguro, uzbekistan, uzbeko, vietnam, vietnamita, wenzhou, zhejiang
        hints: >-
          asia, asiatico, italoasiatico
        vague: >-
          orientale
      Hispanic or Latino:
        means: >-
          Latin American origins, including Brazilian.
        phrases: >-
          america centrale, america del sud, america latina, america meridionale, andino, argentina,
          bolivia, boliviano, brasile, brasiliano, centro america, centro americano, centroamerica,
          centroamericano, chicano, cile, cileno, colombia, colombiano, costa rica, costaricano,
          cuba, cubano, dominicano, ecuador, ecuadoregno, ecuadoriano, el salvador, equadoregno,
          guatemala, guatemalteco, honduras, honduregno, ispanico, ispano, ispanoamericano,
          italoargentino, italobrasiliano, italocolombiano, italocubano, italoperuviano,
          italovenezuelano, latino, latino americano, latinoamerica, latinoamericano, latinx,
          messicano, messico, mestizo, nicaragua, nicaraguense, panama, panamense, paraguaiano,
          paraguay, perù, peruviano, porto rico, portoricano, portorico, salvadoregno,
          santo domingo, sud america, sud americano, sudamerica, sudamericano, uruguaiano, uruguay,
          venezuela, venezuelano
      Roma or Sinti:
        means: >-
          Roma, Sinti and Caminanti, of any country.
        decisive: >-
          caminanti, camminanti, gitano, kalderash, khorakhané, manouche, rom, romanes, romaní,
          romany, sinti, tzigano, zigano, zingaro
      Indigenous, mixed or other:
        means: >-
          Indigenous peoples, Pacific Islanders, Afro-Latino, "mixed", and any value that joins
          foreign origins of two categories.
        decisive: >-
          aborigeno, afro brasiliano, afro latino, afroasiatico, afrobrasiliano, afrocolombiano,
          afrocubano, afrodominicano, afrolatino, amerindio, aymara, bietnico, birazziale, cherokee,
          creolo, eurasiatico, euroasiatico, figiano, guaraní, hawaiano, indiano d'america,
          indigeno, inuit, isolano del pacifico, isole del pacifico, lakota, lappone, maori,
          mapuche, maya, melanesiano, meticcio, micronesiano, misto, mixed, mulatto, multietnico,
          multirazziale, nativo americano, navajo, plurietnico, polinesiano, prime nazioni, quechua,
          sami, samoano, sioux, tongano
        vague: >-
          altro, multiculturale, oceaniano

  region:
    rule: first
    ignore: >-
      centro città, centro-meridionale, centro-nord, centro-settentrionale, centro storico,
      centro-sud, centro urbano, centronord, centrosud, franco, isola, marco
    categories:
      North:
        means: >-
          Piedmont, Aosta Valley, Liguria, Lombardy, Trentino-South Tyrol, Veneto, Friuli-Venezia
          Giulia and Emilia-Romagna.
        phrases: >-
          abano, abbiategrasso, acqui, adria, alassio, albenga, alessandria, alessandrino,
          alta italia, alto adige, altoatesino, aosta, aosta valley, aostano, aquileia, arona,
          asiago, asti, astigiano, barolo, bassano, bellagio, bellunese, belluno, bergamasco,
          bergamo, biella, biellese, bobbio, bologna, bolognese, bolzanino, bolzano, bordighera,
          borgomanero, bormio, bozen, bra, brenta, brescia, bresciano, bressanone, brianza,
          brianzolo, brunico, burano, busto arsizio, cadore, camogli, canavese, canazei, cantù,
          caorle, carnia, carpi, carso, casale, casalecchio, castelfranco, cattolica, cervia,
          cervino, cesena, cesenate, cesenatico, chiavari, chiavenna, chieri, chioggia, chivasso,
          cinisello, cinque terre, cividale, codogno, cogne, collegno, colli euganei, cologno,
          comacchio, comasco, como, conegliano, correggio, cortina, courmayeur, cremona, cremonese,
          cuneese, cuneo, dalmine, delta del po, desenzano, desio, dolomiti, domodossola, emilia,
          emiliano, faenza, feltre, ferrara, ferrarese, fidenza, forlì, forlivese, fossano,
          franciacorta, frignano, friulano, friuli, fvg, gallarate, garda, gemona, genoa, genova,
          genovese, giuliano, gorizia, goriziano, gran paradiso, guastalla, imola, imperia,
          imperiese, iseo, isonzo, italia del nord, italia settentrionale, ivrea, jesolo, la spezia,
          lago d'orta, lago maggiore, langhe, lario, lecchese, lecco, legnago, legnano, lerici,
          lessinia, lignano, liguria, lissone, livigno, lodi, lodigiano, lombardia, lombardy,
          lomellina, luino, lumezzane, magenta, mantova, mantovano, maranello, marghera, marostica,
          merano, mestre, milanese, milano, mirandola, modena, modenese, moncalieri, mondovì,
          monfalcone, monferrato, monte bianco, monte rosa, montebelluna, monza, monzese, muggia,
          murano, nichelino, nizza monferrato, nord italia, novara, novarese, oltrepò, omegna,
          ortisei, ossola, padania, padova, padovano, parma, parmense, parmigiano, pavese, pavia,
          pergine, piacentino, piacenza, piave, piedmont, piemonte, piemontese, pinerolo, polesine,
          pordenone, pordenonese, portofino, portogruaro, rapallo, ravenna, ravennate, reggiano,
          rho, riccione, riminese, rimini, riviera di levante, riviera di ponente, rivoli, rodigino,
          roero, romagna, romagnolo, rovereto, rovigo, rozzano, sacile, salò, salsomaggiore,
          saluzzo, san donà, sanremo, santarcangelo, saronno, sarzana, sassuolo, savona, savonese,
          schio, seregno, sesto san giovanni, sestri, sestriere, sirmione, sondriese, sondrio,
          south tyrol, spezzino, spilimbergo, stresa, sud tirolese, sud tirolo, sudtirolese,
          sudtirolo, susa, tarvisio, thiene, tigullio, tolmezzo, torinese, torino, tortona,
          trentino, trento, trevigiano, treviglio, treviso, trieste, triestino, triveneto, turin,
          udine, udinese, val badia, val brembana, val camonica, val chisone, val d'adige,
          val d'ossola, val di fassa, val di fiemme, val di non, val di sole, val di susa,
          val gardena, val maira, val pellice, val pusteria, val sabbia, val seriana, val tidone,
          val trebbia, val trompia, val varaita, val venosta, valcamonica, valchiavenna, valdagno,
          valdobbiadene, valdostano, valle d'aosta, valli di lanzo, valpolicella, valsesia,
          valsugana, valtellina, valtellinese, varese, varesino, varesotto, veneto, venezia,
          veneziano, venice, ventimiglia, verbanese, verbania, vercellese, vercelli, verona,
          veronese, vicentino, vicenza, vigevano, vignola, vimercate, vipiteno, voghera
        hints: >-
          alba, alpi, alpino, ao, at, bg, bi, bl, bo, bs, bz, cento, cn, co, cr, crema, erba, este,
          fc, fe, ge, grado, im, lc, lugo, mb, mi, mn, mo, nord, nordest, nordoccidentale,
          nordorientale, nordovest, north, northern, pc, pd, pn, pr, prealpi, pv, rn,
          settentrionale, settentrione, sp, sv, tn, to, ts, tv, ud, va, vb, vc, ve, vr
      Centre:
        means: >-
          Tuscany, Umbria, Marche and Lazio.
        phrases: >-
          acqualagna, alatri, albano laziale, amatrice, amelia, amiata, anagni, ancona, anconetano,
          anzio, aprilia, apuane, aretino, arezzo, argentario, ariccia, ascolano, ascoli, assisi,
          bolsena, bracciano, camaiore, camerino, carrara, carrarese, cascia, cascina, casentinese,
          casentino, cassino, castelfidardo, castelli romani, cecina, centritalia, centro italia,
          certaldo, cerveteri, chianciano, chianti, ciampino, ciociaria, circeo, città di castello,
          civitanova, civitavecchia, conero, cortona, deruta, elba, empoli, fabriano, falconara,
          fano, fermano, fiesole, fiorentino, firenze, fiuggi, fiumicino, florence, foligno,
          follonica, formia, forte dei marmi, fossombrone, frascati, frosinone, frusinate,
          fucecchio, gaeta, garbatella, garfagnana, grossetano, grosseto, grottammare,
          gualdo tadino, gubbio, guidonia, italia centrale, jesi, ladispoli, latina, latium,
          laziale, lazio, livornese, livorno, loreto, lucca, lucchese, lunigiana, macerata,
          maceratese, marche, marchigiano, maremma, maremmano, massese, montalcino, montecatini,
          montefalco, montefeltro, montepulciano, monterotondo, montevarchi, mugello, narni,
          nettuno, norcia, orbetello, orvieto, osimo, ostia, perugia, perugino, pesarese, pesaro,
          pescia, piceno, pienza, pietrasanta, piombino, pisa, pisano, pistoia, pistoiese,
          pitigliano, poggibonsi, pomezia, pontedera, pontino, pontremoli, ponza,
          porto sant'elpidio, portoferraio, pratese, reatino, recanati, rieti, roma, romano, rome,
          sabaudia, sabina, san benedetto del tronto, san gimignano, san miniato, sansepolcro,
          scandicci, senese, senigallia, sibillini, siena, sora, spello, sperlonga, spoleto,
          subiaco, tarquinia, ternano, terni, terracina, testaccio, tivoli, todi, tolentino,
          toscana, trasimeno, trastevere, tuscany, tuscia, umbria, urbania, urbinate, urbino,
          val d'elsa, val d'orcia, val di cornia, val tiberina, valdarno, valdelsa, valdera,
          valdichiana, valdinievole, valnerina, valtiberina, velletri, ventotene, versilia,
          viareggio, viterbese, viterbo, volterra
        hints: >-
          an, ap, ar, centrale, centro, chiusi, fermo, fi, fm, fondi, fr, giglio, gr, lt, lu, massa,
          mc, ms, pg, pi, prato, pt, pu, rm, tr, vt
      South and Islands:
        means: >-
          Abruzzo, Molise, Campania, Apulia, Basilicata, Calabria, Sicily and Sardinia.
        phrases: >-
          abruzzese, abruzzo, acerra, acireale, adrano, afragola, agnone, agrigentino, agrigento,
          agro nocerino, agropoli, alba adriatica, alberobello, alcamo, alghero, altamura, amalfi,
          amalfitano, andria, andriese, apulia, aquila, aquilano, ariano, arzachena, aspromonte,
          atri, augusta, avellinese, avellino, aversa, avezzano, avola, bagheria, barbagia,
          barbaricino, barcellona pozzo di gotto, barese, bari, barletta, barlettano, basilicata,
          battipaglia, belice, beneventano, benevento, bisceglie, bitonto, bosa, brindisi,
          brindisino, bronte, cabras, cagliari, cagliaritano, calabrese, calabria, caltagirone,
          caltanissetta, campania, campi flegrei, campidano, campobassano, campobasso, canicattì,
          canosa, capitanata, capo d'orlando, caprera, capri, capua, carbonia, carloforte,
          casal di principe, caserta, casertano, casoria, castel volturno, castellammare,
          castelsardo, castelvetrano, castrovillari, catanese, catania, catanzarese, catanzaro,
          cava de' tirreni, cefalù, cerignola, chieti, chietino, cilentano, cilento, cisternino,
          comiso, conca d'oro, conversano, corato, corigliano, corleone, cosentino, cosenza,
          costa smeralda, crotone, crotonese, daunia, dorgali, eboli, egadi, enna, ennese, eolie,
          ercolano, erice, etna, etneo, fasano, favara, favignana, foggia, foggiano, galatina,
          gallipoli, gallura, gallurese, gargano, gela, gennargentu, giarre, gioia tauro, giugliano,
          giulianova, gragnano, gran sasso, gravina, grottaglie, iblei, iglesias, irpinia, ischia,
          isernia, isernino, italia del sud, italia insulare, italia meridionale, la maddalena,
          lagonegro, lamezia, lampedusa, lanciano, lanusei, larino, lecce, leccese, lentini, leuca,
          licata, lipari, locorotondo, locri, locride, logudoro, lucania, lucera, macomer,
          maddaloni, madonie, maglie, maiella, majella, mamoiada, manduria, manfredonia, maratea,
          marcianise, marmilla, marsala, marsica, martina franca, massa lubrense, massafra, matera,
          materano, matese, mazara, melfi, meridione, messina, messinese, metaponto, mezzogiorno,
          milazzo, modica, molfetta, molisano, molise, mondragone, monopoli, monreale, montesilvano,
          murgia, naples, napoletano, napoli, nardò, nebrodi, nisseno, nocera, nocerino, nola,
          nuorese, nuoro, ogliastra, olbia, orgosolo, oristanese, oristano, ortona, ostuni, otranto,
          ozieri, paestum, pagani, palermitano, palermo, palinuro, palmi, pantelleria, partenopeo,
          partinico, paternò, pescara, pescarese, piana degli albanesi, piazza armerina, pisticci,
          policoro, polignano, pollino, pomigliano, pompei, portici, porto torres, posillipo,
          positano, potentino, potenza, pozzuoli, procida, puglia, pugliese, putignano, quartu,
          ragusa, ragusano, ravello, reggino, rende, riace, roccaraso, rosarno, roseto, rossano,
          ruvo, salentino, salento, salernitano, salerno, salina, san giovanni rotondo, san severo,
          sanluri, sannio, sant'antioco, sapri, sardegna, sardinia, sardo, sarno, sarrabus,
          sassarese, sassari, scafati, scalea, scampia, scanno, sciacca, scicli, scilla,
          secondigliano, sibari, sicilia, siciliano, sicily, siculo, siderno, sila, siracusa,
          siracusano, sorrentino, sorrento, soverato, stromboli, sud italia, sulcis, sulmona,
          supramonte, taormina, tarantino, taranto, tavoliere, teatino, teramano, teramo,
          termini imerese, termoli, terra di lavoro, torre annunziata, torre del greco, tortolì,
          tranese, trani, trapanese, trapani, tremiti, tricase, tropea, ustica, val d'agri,
          valle d'itria, vallo di diano, venafro, venosa, vesuviano, vesuvio, vibo, vibonese,
          vico equense, vieste, vietri, villasimius, vomero, vulture
        hints: >-
          ag, aq, av, ba, bn, br, bt, ca, cb, ch, cl, cs, ct, cz, fg, insulare, isole, kr,
          meridionale, mt, noto, nu, pa, paola, pe, penne, pizzo, pz, rc, rg, sa, south, southern,
          sr, ss, sud, ta, tempio, tp, vasto, vittoria, vv
      Abroad:
        means: >-
          Anywhere outside Italy. "Italia" alone has no category.
        phrases: >-
          abidjan, abroad, accra, addis abeba, afgano, afghanistan, afghano, africa,
          africa centrale, africa del nord, africa occidentale, africa orientale,
          africa settentrionale, africano, agadir, alba iulia, albanese, albania, aleppo,
          alessandria d'egitto, algeria, algerino, amazzonia, amburgo, america, america centrale,
          america del sud, america latina, america meridionale, americano, amman, amsterdam,
          anatolia, andalusia, ande, angola, angolano, ankara, antille, anversa, arabia, arequipa,
          argentina, armenia, asia, asia centrale, asia meridionale, asia occidentale, asiatico,
          asiatico meridionale, asmara, atene, australia, australiano, austria, austriaco, avana,
          azerbaigian, azero, bacau, baghdad, bahia, baku, balcani, balcanico, bali, baltico,
          bamako, bangalore, bangkok, bangladese, bangladesh, barcellona, basco, basilea, bavarese,
          baviera, beirut, belgio, belgrado, bengala, bengalese, beni mellal, benin, beninese,
          berlino, berna, bielorussia, bilbao, birmania, birmingham, bogotà, bolivia, boliviano,
          bordeaux, bosgnacco, bosnia, bosniaco, boston, brasile, brasiliano, brasov, bratislava,
          breslavia, bretagna, bretone, britannico, brno, bruxelles, bucarest, budapest,
          buenos aires, bulgaria, burkina faso, burkinabé, burundese, burundi, cairo, calcutta,
          california, cambogia, cambogiano, camerun, camerunense, camerunese, canada, canadese,
          canton, capo verde, capoverdiano, caracas, caraibi, casablanca, casamance, catalano,
          catalogna, caucaso, cechia, centrafricano, centro america, centro americano,
          centro europa, centroamerica, centroamericano, chennai, chernivtsi, chicago, chisinau,
          ciad, ciadiano, cile, cileno, cina, cinese, cingalese, cipriota, cipro, città del capo,
          cluj, colombia, colombiano, congo, congolese, copenaghen, cordoba, corea, coreano,
          corno d'africa, corsica, costa d'avorio, costa rica, costaricano, cracovia, craiova,
          creta, crimea, croato, croazia, cuba, cubano, curdo, cusco, cuzco, dacca, dakar, dalmazia,
          damasco, danese, danimarca, danzica, delhi, dhaka, dnipro, dominicano, donbass, dortmund,
          douala, dubai, dublino, durazzo, düsseldorf, ecuador, ecuadoregno, ecuadoriano, edimburgo,
          egitto, egiziano, el salvador, elbasan, ellenico, elvetico, emirati, emiratino,
          equadoregno, erevan, eritrea, erzegovina, est europa, estero, estonia, estremo oriente,
          etiopia, europa centrale, europa del nord, europa dell'est, europa meridionale,
          europa occidentale, europa orientale, europa settentrionale, extra ue, extracomunitario,
          extraeuropeo, fes, fiammingo, figi, filippine, finlandese, finlandia, florida, francese,
          francia, francoforte, fujian, fuori italia, gabon, galati, galizia, galles, gambia,
          gambiano, gaza, georgia, georgiano, germania, gerusalemme, ghana, ghanese, giacarta,
          giamaica, giamaicano, giappone, giapponese, ginevra, giordania, glasgow, gran bretagna,
          graz, grecia, grigioni, guatemala, guatemalteco, guayaquil, guinea, guineano, gujarat,
          haiti, haitiano, hanoi, helsinki, honduras, honduregno, hong kong, iasi, iberico, india,
          indiano, indonesia, indonesiano, inghilterra, inglese, innsbruck, iracheno, iran,
          iraniano, iraq, irlanda, irlandese, islamabad, islanda, islandese, isole baleari,
          isole canarie, israele, israeliano, istanbul, istria, iugoslavia, ivoriano, johannesburg,
          jugoslavia, kabul, kampala, karachi, kashmir, kathmandu, kazakistan, kazako, kenia,
          keniano, keniota, kenya, kerala, kharkiv, khouribga, kiev, kinshasa, kirghiso,
          kirghizistan, kosovaro, kosovo, kumasi, kurdistan, kuwait, kyiv, kyoto, la paz, lagos,
          lahore, laos, laotiano, latino americano, latinoamerica, latinoamericano, leopoli,
          lettonia, libanese, libano, liberia, liberiano, libia, libico, liegi, lima, lione,
          lisbona, lituania, liverpool, londra, los angeles, losanna, luanda, lubiana, lugano,
          lussemburghese, lussemburgo, luzon, macedonia, madagascar, madrid, maghreb, maghrebino,
          magrebino, malaga, malaysia, malesia, malgascio, mali, maliano, malta, maltese,
          manchester, manila, maramures, marocchino, marocco, marrakech, marsiglia, mauritania,
          mauritius, medellin, medio orientale, medio oriente, mediorientale, medioriente, meknes,
          melbourne, mendoza, messicano, messico, miami, minas gerais, minsk, mogadiscio, moldavia,
          moldova, monaco, mongolia, montenegrino, montenegro, montevideo, montreal, mosca, mostar,
          mozambicano, mozambico, mumbai, myanmar, nairobi, namibia, neozelandese, nepal, nepalese,
          new york, nicaragua, nicaraguense, nigeria, nigeriano, nigerino, nipponico, nizza,
          nord africa, nord africano, nord america, nord americano, nord europa, nordafrica,
          nordafricano, nordamerica, nordamericano, normandia, norvegese, norvegia, nuova zelanda,
          oceania, odessa, olanda, olandese, oman, orano, osaka, oslo, pachistano, paesi bassi,
          pakistan, palestina, palestinese, panama, panamense, papua, paraguaiano, paraguay, parigi,
          patagonia, pechino, persia, persiano, perù, peruviano, polacco, polinesia, polonia,
          porto rico, portogallo, portoghese, portoricano, portorico, praga, pristina, provenza,
          punjab, qatar, québec, quito, rabat, recife, regno unito, riga, rio de janeiro, romania,
          romeno, rotterdam, ruanda, ruandese, rumeno, russia, sahara, sahel, salisburgo, salonicco,
          salvadoregno, sammarinese, samoa, san francisco, san marino, san paolo, san pietroburgo,
          santiago, santo domingo, são paulo, sarajevo, saudita, scandinavia, scozia, scozzese,
          scutari, seattle, senegal, senegalese, seoul, serbia, seul, sfax, shanghai, siberia,
          sibiu, sichuan, sierra leone, sierraleonese, singalese, singapore, siria, siriano,
          siviglia, skopje, slovacchia, slovenia, smirne, somalia, sousse, spagna, spagnolo,
          spalato, sri lanka, sri lankese, srilanka, srilankese, stati uniti, statunitense,
          stoccarda, stoccolma, straniero, strasburgo, subsahariano, suceava, sud america,
          sud americano, sud europa, sudafrica, sudafricano, sudamerica, sudamericano, sudan,
          sudanese, sudcoreano, svedese, svezia, svizzera, sydney, sylhet, tagikistan, tailandese,
          tailandia, taiwan, taiwanese, tallinn, tangeri, tanzania, tanzaniano, tbilisi, tedesco,
          teheran, tel aviv, ternopil, texas, thailandese, thailandia, thiès, tibet, tibetano,
          ticinese, ticino, timisoara, tirana, tirolo, togo, togolese, tokyo, tolosa, toronto,
          touba, transilvania, tripoli, tunisia, tunisino, turchia, ucraina, uganda, ugandese, uk,
          ungherese, ungheria, uruguaiano, uruguay, usa, uzbekistan, uzbeko, valencia, valona,
          vancouver, varsavia, vaticano, venezuela, venezuelano, vicino oriente, vienna, vietnam,
          vietnamita, vilnius, washington, wenzhou, yaoundé, yemen, yemenita, yerevan, zagabria,
          zambia, zanzibar, zhejiang, zimbabwe, zurigo
        hints: >-
          colonia, costanza, europa, europeo, rosario, sofia

  sexual_orientation:
    rule: first
    ignore: >-
      non dichiarato, non specificato, preferisco non
    categories:
      heterosexual:
        means: >-
          Heterosexual or straight.
        phrases: >-
          etero, eterosessuale, eterosessualità, heterosessuale
      gay:
        means: >-
          Gay or homosexual.
        phrases: >-
          gay
        hints: >-
          omo, omosessuale, omosessualità, homosessuale, stesso sesso
      lesbian:
        means: >-
          Lesbian.
        decisive: >-
          lesbica, lesbismo
        phrases: >-
          donna gay, donna omosessuale, omosessuale femminile
        hints: >-
          saffica
      bisexual:
        means: >-
          Bisexual.
        phrases: >-
          bi, bisessuale, bisessualità, bisex, bisexual
      other:
        means: >-
          Any other orientation: pansexual, asexual, queer, demisexual, questioning, fluid.
        phrases: >-
          abrosessuale, ace, androsessuale, aroace, asessuale, asessualità, asessuato, bi-curioso,
          bicurioso, demisessuale, etero flessibile, eteroflessibile, fluidità, fluido,
          ginesessuale, ginosessuale, graysessuale, grey-asessuale, grigiosessuale, omnisessuale,
          omoflessibile, onnisessuale, pan, pansessuale, pansessualità, polisessuale, queer,
          questioning, sapiosessuale, skoliosessuale
        hints: >-
          altro, aromantico, biromantico, curioso, demiromantico, in definizione, in dubbio,
          in esplorazione, in fase di definizione, in ricerca, in scoperta, incerto, indeciso,
          nessuna etichetta, non ancora definito, non etichettato, non lo sa ancora,
          non si definisce, non si etichetta, non sicuro, panromantico, senza etichette

  social_class:
    rule: first
    ignore: >-
      alto adige, licenza media, mezza età, scuola media, scuola superiore, terza media
    categories:
      lower:
        means: >-
          Working class, poor or low income.
        phrases: >-
          bassissimo, basso, bracciante, bracciantile, colletti blu, contadino, disagiato, disagio,
          emarginato, indigente, indigenza, inferiore, lavoratrice, meno abbiente, non abbiente,
          nullatenente, operaio, pensione minima, pensione sociale, poco abbiente, popolare, povero,
          poverissimo,
          povertà, precariato, proletariato, proletario, reddito minimo, senza fissa dimora,
          senzatetto, sottoproletariato, sottoproletario, subalterno, sussistenza, svantaggiato,
          umile, working class
        hints: >-
          bisognoso, difficoltà, disoccupato, fragile, marginale, modesto, precario,
          reddito limitato, ristrettezze, vulnerabile
      middle:
        means: >-
          Middle class, including lower-middle and upper-middle.
        phrases: >-
          alto-medio, basso-medio, borghesia, intermedio, lower middle, medio, medio-alto,
          medio-basso, medioalto, mediobasso, medioborghese, middle, piccoloborghese, upper middle
        hints: >-
          artigiano, classe creativa, colletti bianchi, commerciante, dignitoso, impiegatizio,
          impiegato, lavoratore autonomo, moderato, normale, piccolo imprenditore, professionale,
          professionista
      upper:
        means: >-
          Upper class, wealthy, affluent or high income.
        phrases: >-
          abbiente, agiato, altissimo, alto, altoborghese, altolocato, aristocratico, aristocrazia,
          benestante, borghesia agiata, borghesia alta, borghesia benestante,
          borghesia imprenditoriale, borghesia industriale, classe dirigente, elevato, elitario,
          élite, facoltoso, grande borghesia, miliardario, milionario, nobile, nobiliare, nobiltà,
          ricco, superiore
        hints: >-
          dirigenziale, ereditiero, lusso, possidente, privilegiato

  education:
    rule: highest
    unfinished: >-
      abbandonato, abbandono, dropout, incompiuto, incompleto, interrotto, interruzione, lasciato,
      mai completato, mai concluso, mai conseguito, mai finito, mai terminato, non completato,
      non concluso, non conseguito, non finito, non portato a termine, non terminato, non ultimato,
      parziale, ritirato, senza completare, senza concludere, senza conseguire, senza finire,
      senza laurearsi, senza terminare
    ignore: >-
      assistente medico, biotecnologie mediche, do, fisica medica, ingegneria medica, ma, marche,
      master class, masterclass, me, medicina cinese, medicina naturale, medicina tradizionale,
      radiologia medica, segreteria medica, università della terza età, università della vita,
      università popolare
    categories:
      secondary or less:
        means: >-
          School education at most, including none and literacy courses: licenza elementare or
          media, any upper-secondary diploma or maturità (liceo, istituto tecnico or professionale,
          old diploma magistrale) and foreign equivalents. A driving or machine licence (patente,
          patentino, CQC) or a hygiene or safety certificate does not raise a school level. In every
          category, the highest level named counts.
        phrases: >-
          analfabeta, avviamento, avviamento professionale, baccalauréat, corso di alfabetizzazione,
          diploma, diploma di istituto magistrale, diploma di maturità magistrale,
          diploma di scuola magistrale, diploma di scuola tecnica, diploma magistrale,
          diploma professionale di maturità, diploma professionale di stato,
          diploma professionale quinquennale, diploma quinquennale, diplomando, diplomato,
          elementare, geometra, ginnasio, high school, ipsia, istituto agrario,
          istituto alberghiero, istituto d'arte, istituto magistrale, istituto nautico,
          istituto professionale, istituto tecnico, istruzione primaria, itc, iti, itis, liceale,
          licenza elementare, licenza media, liceo, maturando, maturità, maturità magistrale, media,
          nessun titolo, nessuna istruzione, nessuna scolarizzazione, non scolarizzato, obbligo,
          perito, ragioneria, ragioniere, scuola di base, scuola magistrale, scuola primaria,
          scuola tecnica superiore, secondaria, semianalfabeta, superiori
        hints: >-
          abbandono scolastico, alberghiero, alfabetizzazione, anni di scuola, autodidatta, classi,
          corso di italiano, e corso di italiano, istituto, istruzione di base,
          istruzione parentale, mai andato a scuola, mai frequentato, nessun diploma,
          nessuna laurea, nessuno, non ha frequentato, primaria, sa leggere, scolarizzazione,
          scuola coranica, scuola dell'obbligo, scuola serale, senza diploma, senza istruzione,
          senza laurea, senza titolo
      vocational or some college:
        means: >-
          Qualifica or diploma professionale (IeFP), ITS, IFTS, an apprenticeship; a trade, police
          or non-commissioned officers' school; a vocational or company course, certificate or
          abilitazione, alone or added to school; a non-university nursing diploma; university begun
          and given up.
        phrases: >-
          accademia di cucina, accademia di estetica, accademia di polizia, accademia di trucco,
          accademia per barbieri, accademia per estetiste, accademia per parrucchieri,
          alcuni anni di università, alcuni corsi universitari, alcuni esami all'università,
          alcuni esami universitari, anni di scuola professionale, apprendista, apprendistato,
          attestato, bootcamp, certificato professionale, & certificazione,
          certificazione professionale, cfp, & corso, corso abilitante, corso aziendale,
          corso da barman, corso da pizzaiolo, corso da saldatore, corso da sommelier,
          corso di cucina, corso di estetica, corso di formazione, corso di pasticceria,
          corso di saldatura, corso di sartoria, corso di specializzazione, corso oss,
          corso professionale, corso professionalizzante, corso regionale, corso tecnico,
          diploma ais, diploma con certificazione, diploma da sommelier, diploma di acconciatore,
          diploma di estetista, diploma di infermiere, diploma di massofisioterapista,
          diploma di parrucchiere, diploma infermieristico, diploma oss, diploma professionale,
          diploma triennale, dopo il diploma, due anni di giurisprudenza, due anni di medicina,
          due anni di università, e abilitazione, e certificazione, e corso, ex studente,
          ex studente universitario, formazione professionale, formazione tecnica superiore,
          giurisprudenza interrotta, iefp, ifts, istituto tecnico superiore,
          istruzione tecnica superiore, its, its academy, its accademia,
          laurea in giurisprudenza interrotta, laurea in giurisprudenza non completata,
          laurea in giurisprudenza non conclusa, licenza di pilota, licenza di volo, licenza easa,
          medicina interrotta, medicina non completata, medicina non conclusa, più corso,
          post-diploma, post-secondario, postdiploma, qualche anno di università,
          qualche esame all'università, qualche esame universitario, qualifica,
          qualifica di ii livello, qualifica di secondo livello,
          qualifica professionale di secondo livello, qualifica regionale di secondo livello,
          scuola alberghiera triennale, scuola allievi, scuola di arti e mestieri,
          scuola di ceramica, scuola di circo, scuola di cucina, scuola di danza,
          scuola di doppiaggio, scuola di estetica, scuola di falegnameria, scuola di fotografia,
          scuola di fumetto, scuola di gelateria, scuola di grafica, scuola di liuteria,
          scuola di massaggio, scuola di meccanica, scuola di mestiere, scuola di moda,
          scuola di mosaico, scuola di oreficeria, scuola di orologeria, scuola di panificazione,
          scuola di pasticceria, scuola di pelletteria, scuola di polizia, scuola di recitazione,
          scuola di restauro, scuola di ricamo, scuola di sartoria, scuola di taglio e cucito,
          scuola di teatro, scuola di trucco, scuola di volo, scuola edile, scuola marescialli,
          scuola per acconciatori, scuola per estetiste, scuola per infermieri,
          scuola per parrucchieri, scuola per pizzaioli, scuola professionale, scuola sottufficiali,
          specializzazione tecnica, studi universitari senza laurea, tecnico superiore,
          un anno di università, università senza laurea
        hints: >-
          abilitazione, attestato di sicurezza, attestato haccp, bottega, brevetto, certificato,
          certificato haccp, certificazione, corso, corso di sicurezza, corso haccp, cqc,
          e corso haccp, formazione, formazione tecnica, oss, patente, patentino, professionale,
          scuola aziendale, tirocinio
      bachelor:
        means: >-
          Laurea triennale; "laurea" with no level, in any subject but law, medicine, dentistry and
          veterinary medicine; a first-level academic diploma, conservatory or academy of fine arts
          or drama. A named degree in progress counts as that degree, but a university student who
          names no degree is here, whatever the subject.
        phrases: >-
          accademia, afam, anno di medicina, baccalaureato, bachelor, college, conservatorio,
          corso di laurea, dams, diploma accademico, fuori corso, fuoricorso, ied,
          iscritto a economia, iscritto a giurisprudenza, iscritto a ingegneria, iscritto a lettere,
          iscritto a medicina, isef, isia, istruzione terziaria, laurea, laurea breve,
          laurea triennale, laureando, laureato, naba, neolaureato, politecnico,
          primo anno di università, secondo anno di università, studente di architettura,
          studente di economia, studente di giurisprudenza, studente di ingegneria,
          studente di lettere, studente di medicina, studente di odontoiatria,
          studente di psicologia, studente di veterinaria, studente universitario di giurisprudenza,
          studente universitario di medicina, terzo anno di università, ultimo anno di università,
          università, universitario
        hints: >-
          accademico, anno di economia, anno di giurisprudenza, anno di lettere, anno di psicologia,
          ateneo, belle arti, dottore, facoltà, infermieristica, ingegneria, triennale
      master:
        means: >-
          Laurea magistrale, specialistica, a ciclo unico or vecchio ordinamento, finished or in
          progress, except in medicine, dentistry and veterinary medicine; a law degree; a
          second-level academic diploma; a master of any level; a non-medical postgraduate
          specialisation.
        phrases: >-
          2 livello, biennio specialistico, ciclo unico, dottore in giurisprudenza, ii livello,
          laurea in giurisprudenza, laurea in legge, laurea quadriennale, laurea quinquennale,
          laurea specialistica, laureato in giurisprudenza, laureato in legge, licenza in teologia,
          llm, lm, lmcu, magistrale, master, mba, msc, post-laurea, post lauream,
          post-universitario, postlaurea, postuniversitario, scuola di specializzazione,
          secondo livello, specializzazione in psicoterapia, ssis, tfa, v.o., vecchio ordinamento
        hints: >-
          giurisprudenza, seminario, specialistica
      doctorate:
        means: >-
          Dottorato, finished or in progress; a degree in medicine, dentistry or veterinary
          medicine, even if called magistrale or a ciclo unico; a medical specialisation.
        phrases: >-
          dottorando, dottorato, dottore di ricerca, laurea in veterinaria, medicina, medico,
          odontoiatria, phd, post-doc, postdoc, postdottorato,
          scuola di specializzazione in anestesia, scuola di specializzazione in cardiochirurgia,
          scuola di specializzazione in cardiologia, scuola di specializzazione in chirurgia,
          scuola di specializzazione in dermatologia, scuola di specializzazione in endocrinologia,
          scuola di specializzazione in geriatria, scuola di specializzazione in ginecologia,
          scuola di specializzazione in igiene, scuola di specializzazione in malattie infettive,
          scuola di specializzazione in neurochirurgia, scuola di specializzazione in neurologia,
          scuola di specializzazione in neuropsichiatria, scuola di specializzazione in oculistica,
          scuola di specializzazione in oncologia, scuola di specializzazione in ortopedia,
          scuola di specializzazione in ostetricia, scuola di specializzazione in pediatria,
          scuola di specializzazione in psichiatria, scuola di specializzazione in radiologia,
          scuola di specializzazione in urologia, scuola di specializzazione medica, specializzando,
          specializzazione in anestesia, specializzazione in cardiochirurgia,
          specializzazione in cardiologia, specializzazione in chirurgia,
          specializzazione in dermatologia, specializzazione in endocrinologia,
          specializzazione in geriatria, specializzazione in ginecologia,
          specializzazione in igiene, specializzazione in malattie infettive,
          specializzazione in neurochirurgia, specializzazione in neurologia,
          specializzazione in neuropsichiatria, specializzazione in oculistica,
          specializzazione in oncologia, specializzazione in ortopedia,
          specializzazione in ostetricia, specializzazione in pediatria,
          specializzazione in psichiatria, specializzazione in radiologia,
          specializzazione in urologia, specializzazione medica

  occupation:
    rule: first_head
    generic: >-
      -iere, -ista, -tore, accompagnatore, addetto, agente, aiutante, aiuto, aspirante,
      assistente tecnico, ausiliario, certificatore, coadiuvante, collaboratore, componente,
      controllore, coordinatore, esperto, ex, expert, facilitatore, figura, freelance, freelancer,
      giovane, incaricato, ispettore, junior, lavora, lavoratore, lead, leader, membro, officer,
      operatore, organizzatore, persona, personale, pianificatore, planner, praticante, preparatore,
      preposto, primo, produttore, professioni, professionista, ragazzo, referente, senior,
      si occupa, socio, soprintendente, sorvegliante, sovrintendente, specialista, staff, stagista,
      supervisore, tecnico, tirocinante, valutatore, verificatore, vice, worker
    ignore: >-
      accompagnatore scuolabus, ad, addetto agli impianti sportivi, addetto all'accoglienza,
      addetto all'amministrazione del personale, addetto alla gestione del personale, amante,
      animatore in casa di riposo, appassionato, assistente scuolabus, camera, capo stazione,
      capostazione, commissario straordinario, contrabbandiere, costume, custode del cimitero,
      custode di museo, decoratore, direttore amministrativo, direttore tecnico, estate, fidanzato,
      figlio, impiegato tecnico, imprenditore e amministratore, imprenditore e gestore,
      imprenditore e responsabile, ladro, lama, metro, modellatore, moglie, opera, operatore caf,
      operatore culturale, operatore dell'accoglienza, operatore di sportello caf,
      operatore fiscale, operatore radio, operatore subacqueo, operatore televisivo,
      perito calligrafo, posto, produttore televisivo, progettista culturale, rapinatore,
      responsabile amministrativo, responsabile tecnico, sale, sognatore, spacciatore, spettatore,
      studio, tecnico di laboratorio scolastico, tecnico ferroviario, tecnico navale, tifoso,
      titolare di pensione, truffatore, vedovo, viaggiatore, visitatore
    categories:
      Healthcare:
        means: >-
          Doctors, nurses, therapists (massage and alternative too), psychologists, vets,
          pharmacists, herbalists, opticians, dietitians, paramedics; care aides (badante, OSS);
          dental, medical-laboratory and other health technicians, including the tecnico della
          prevenzione; managers of hospitals and care homes. Not their clerks, cleaners or ambulance
          drivers.
        phrases: >-
          -chirurgo, -iatra, -patologo, -radiologo, -terapeuta, -terapista, agopuntore,
          aiuto infermiere, allergologo, analista di laboratorio clinico, andrologo, anestesiologo,
          anestesista, angiologo, asa, aso, assistente agli anziani, assistente ai disabili,
          assistente alla persona, assistente alla poltrona, assistente di base, assistente di cura,
          assistente di studio, assistente domiciliare, assistente familiare, audiologo,
          audiometrista, audioprotesista, autista soccorritore, badante, barelliere,
          biologo nutrizionista, capisala, caposala, cardiologo, caregiver, chinesiologo,
          chiropratico, chirurgo, counsellor, counselor, dentista, dermatologo, diabetologo,
          dietista, dietologo, dottore in medicina, doula, ecografista, educatore sanitario,
          ematologo, embriologo, endocrinologo, epatologo, erborista, farmacista, ferrista,
          fisioterapista, gastroenterologo, geriatra, ginecologo, guardia medica, guaritore,
          igienista, implantologo, infermiere, infettivologo, internista, kinesiologo, levatrice,
          logopedista, massaggiatore, massofisioterapista, medico, naturopata, nefrologo,
          neonatologo, neurologo, neuropsicologo, neuropsicomotricista, nutrizionista, oculista,
          odontoiatra, odontotecnico, oftalmologo, omeopata, oncologo,
          operatore di centrale operativa 118, operatore socio-assistenziale,
          operatore socio-sanitario, operatore sociosanitario, optometrista, ortodontista,
          ortopedico, ortottista, osa, oss, osteopata, ostetrica, otorino, otorinolaringoiatra,
          ottico, ottico optometrista, parafarmacista, paramedico, patologo, pediatra,
          perfusionista, pneumologo, podologo, portantino, pranoterapeuta, prelevatore, primario,
          protesista, psicanalista, psichiatra, psicoanalista, psicologo, psicomotricista,
          psicoterapeuta, puericultrice, radiologo, reumatologo, rianimatore, riflessologo,
          senologo, sessuologo, soccorritore, specializzando, tecnico della prevenzione,
          tecnico di apparecchiature medicali, tecnico di apparecchiature mediche,
          tecnico di laboratorio analisi cliniche, tecnico di laboratorio biomedico,
          tecnico di laboratorio clinico, tecnico di laboratorio di analisi mediche,
          tecnico di laboratorio medico, tecnico di laboratorio odontotecnico,
          tecnico di laboratorio sanitario, tecnico di laboratorio veterinario, tecnico ortopedico,
          terapeuta, terapista, traumatologo, tricologo, urologo, veterinario
        generic: >-
          dottore
        hints: >-
          118, agopuntura, allattamento, ambulanza, ambulatorio, analisi cliniche, anestesia,
          anziani, asl, assistenza alla persona, assistenza personale, audiometria, ausl,
          ayurvedico, cardiologico, cartelle cliniche, casa di cura, casa di riposo, chirurgico,
          clinica, consultorio, corsia, costruzione di ausili, costruzione di protesi,
          cura della persona, cure palliative, cure personali, degenza, dentale, dentario,
          dentistico, diagnostica, dialisi, dietetica, discipline bionaturali, domiciliare,
          emergenza sanitaria, emergenza urgenza, farmacia, fisiopatologia, fisioterapia,
          fitoterapia, geriatrici, geriatrico, hospice, igiene ambientale, igiene dentale,
          infermieristico, laboratorio biomedico, laboratorio clinico,
          laboratorio di analisi cliniche, laboratorio medico, laboratorio odontotecnico,
          laboratorio sanitario, logopedia, malati, massaggi, medicale, medicina,
          medicine alternative, neurofisiopatologia, non autosufficienti, nutrizionale, nutrizione,
          odontoiatrici, odontoiatrico, oftalmico, olistico, oncologico, ortodonzia, ortottica,
          ospedale, ospedaliero, pazienti, pediatrici, pediatrico, poliambulatorio, prelievi,
          pronto soccorso, protesi, psichiatrici, psichiatrico, psicologico, radiografia,
          radiologia medica, radiologico, radioterapia, reiki, riabilitativo, riabilitazione, rsa,
          sala operatoria, salute, salute mentale, sanità, sanitario, shiatsu, socio-assistenziale,
          socio-sanitario, socioassistenziale, sociosanitario, sterilizzazione, terapia,
          terapia intensiva, termale, trasfusionale, usl, vaccinazioni
      IT & Software:
        means: >-
          Developers; software, data, machine learning and network engineers; data scientists and
          data analysts; computer security; IT support, network and web technicians; IT managers and
          consultants; product managers. Not data entry, device repair or telecom installation.
        phrases: >-
          agile coach, amministratore di rete, amministratore di sistema, analista di dati,
          analista di procedure, analista di sistemi, analista funzionale, analista programmatore,
          architetto di sistemi, architetto di soluzioni, bi analyst, cio, ciso, cloud architect,
          cloud engineer, coder, crittografo, cto, data analyst, data architect, data engineer,
          data manager, data scientist, database administrator, dba, developer, devops,
          game developer, gestore di reti, gestore di sistemi, hacker, informatico,
          ingegnere dei dati, ingegnere del software, ingegnere di rete, network engineer,
          penetration tester, product manager, product owner, progettista di reti,
          progettista di sistemi informatici, programmatore, prompt engineer, qa engineer,
          qa tester, responsabile di prodotto, scienziato dei dati, scrum master, security analyst,
          security engineer, sistemista, soc analyst, software architect, software engineer,
          solution architect, solutions architect, specialista di rete, sviluppatore, sysadmin,
          system administrator, system analyst, tech lead, tecnico dei sistemi, tecnico di rete,
          tecnico esperto in applicazioni, tecnico gestore di reti, tecnico hardware,
          tecnico programmatore, tester, web master, webmaster
        hints: >-
          ai, android, app, applicativo, applicazioni, apprendimento automatico,
          assistenza agli utenti, back-end, backend, banche dati, basi di dati, big data,
          blockchain, business intelligence, calcolatori, ced, cloud, computer, cyber,
          cybersecurity, cybersicurezza, data center, data science, data warehouse, database, dati,
          edp, elaborazione elettronica, erp, firmware, front-end, frontend, full stack, fullstack,
          help desk, helpdesk, ia, ict, innovazione digitale, intelligenza artificiale, internet,
          ios, iot, it, java, linux, machine learning, manutenzione dei siti,
          manutenzione del software, manutenzione informatica, mobile app, networking,
          nuove tecnologie, pc, python, qa, realtà virtuale, reti di computer, reti informatiche,
          reti telematiche, salesforce, sap, server, sicurezza dei sistemi,
          sicurezza delle informazioni, sicurezza delle reti, sicurezza informatica,
          sistemi informatici, sistemi informativi, sistemi operativi, siti internet, siti web,
          software, supporto agli utenti, supporto tecnico, tech, tecnologie dell'informazione,
          tecnologie digitali, tecnologie informatiche, telematico, transizione digitale,
          trasformazione digitale, web
        vague: >-
          digitale, programmazione, sistemi, tecnologico
        claims: >-
          architetto, capo progetto, collaudatore, engineer, impiegato, ingegnere, perito,
          progettista, project manager
      Marketing & HR:
        means: >-
          Marketing, advertising, public relations, market analysis, social media managers,
          copywriters, promoters outside shops; recruiters, HR specialists and managers,
          job-placement and careers advisers, corporate trainers. Not clerks (impiegato) of these
          departments, nor survey interviewers.
        phrases: >-
          addetto al personale, addetto stampa, analista di mercato, brand ambassador,
          brand manager, cacciatore di teste, capo del personale, career coach, cmo,
          community manager, comunicatore, consigliere di orientamento, consulente di orientamento,
          content manager, content strategist, copy, copywriter, digital strategist,
          direttore del personale, dirigente del personale, esperto in analisi di mercato,
          formatore aziendale, formatore del personale, growth hacker, head hunter, headhunter,
          hr business partner, hr generalist, marketer, media buyer, media planner, navigator,
          orientatore, people manager, portavoce, pr, promoter, pubblicitario, reclutatore,
          recruiter, redattore di testi pubblicitari, redattore pubblicitario,
          responsabile del personale, ricercatore di mercato, selezionatore del personale,
          selezionatore di risorse umane, social media manager, specialista del personale,
          specialista in risorse umane
        hints: >-
          advertising, agenzia interinale, agenzia per il lavoro, amministrazione del personale,
          analisi di mercato, brand, branding, campagne pubblicitarie, carriera, collocamento,
          comunicazione, crm, diversità e inclusione, diversity, employer branding, formazione,
          formazione del personale, gestione amministrativa del personale, gestione del personale,
          hr, human resources, immagine, indagini di mercato, marchio, marketing,
          organizzazione del lavoro, orientamento, orientamento al lavoro, politiche attive,
          promozionale, promozione, pubbliche relazioni, pubblicità, rapporti con il mercato,
          reclutamento, recruiting, relazioni con i media, relazioni esterne, relazioni industriali,
          relazioni pubbliche, relazioni sindacali, ricerca del personale, ricerca e selezione,
          ricerche di mercato, risorse umane, selezione del personale, sem, seo, social media,
          social network, sponsorizzazioni, sviluppo del personale, talent, ufficio del personale,
          ufficio marketing, ufficio risorse umane, ufficio stampa, welfare aziendale
        claims: >-
          account, project manager
      Professor:
        means: >-
          Teaching at a university, conservatory or academy; rectors. "Professore" or "docente"
          alone is a school teacher, and a "ricercatore" is Science & Research even with teaching
          duties.
        phrases: >-
          accademico, assistente universitario, cattedratico, cultore della materia,
          direttore di dipartimento universitario, docente a contratto, docente associato,
          docente di conservatorio, docente ordinario, insegnante di conservatorio, lecturer,
          lettore di lingua, lettore madrelingua, lettore universitario, maestro di conservatorio,
          ordinario, preside di facoltà, professore a contratto, professore aggregato,
          professore associato, professore di antropologia, professore di archeologia,
          professore di architettura, professore di astrofisica, professore di conservatorio,
          professore di diritto costituzionale, professore di diritto internazionale,
          professore di diritto penale, professore di diritto privato, professore di filologia,
          professore di fisica teorica, professore di ingegneria, professore di linguistica,
          professore di medicina, professore di scienze politiche, professore di sociologia,
          professore emerito, professore ordinario, prorettore, rettore, ricercatore e docente,
          ricercatore e docente universitario, visiting professor
        hints: >-
          accademia, associato, ateneo, facoltà, istruzione terziaria, politecnico, università,
          universitario
        claims: >-
          docente, insegnante, prof, professore
      Teacher:
        means: >-
          School, nursery and vocational teachers, "formatore" and "educatore" alone, tutors,
          private language, music and dance teachers, classroom assistants, principals; librarians
          and library staff; childminders. Not sports or driving instructors, school janitors or
          school clerks.
        phrases: >-
          assistente all'autonomia, assistente all'infanzia, assistente alla comunicazione,
          assistente tecnico scolastico, au pair, baby sitter, babysitter, balia, bambinaia,
          bibliotecario, catalogatore, direttore didattico, direttore scolastico,
          dirigente scolastico, docente, docente di educazione fisica, educatore, formatore,
          impiegato di biblioteca, insegnante, insegnante di educazione fisica,
          instructional designer, ispettore scolastico, istitutore, istruttore di ballo,
          istruttore di danza, istruttore di informatica, istruttore di lingue,
          istruttore di musica, ludotecario, maestro, orientatore scolastico, pedagogista,
          precettore, preside, prof, professore, professore di educazione fisica,
          progettista di percorsi formativi, progettista didattico, progettista formativo,
          ragazza alla pari, supplente, tagesmutter, tata, tutor, vicepreside,
          vigilatrice d'infanzia
        hints: >-
          asilo, bambini, biblioteca, centri estivi, convitto, curricolari, didattica, doposcuola,
          e-learning, educativo, educazione, educazione fisica, formazione professionale, infanzia,
          insegnamento, istituto comprensivo, istituto tecnico, istruzione, lezioni, liceo,
          ludoteca, montessori, nido, pedagogico, prestito e ricollocazione, prestito in biblioteca,
          prestito librario, ripetizioni, scienze motorie, scolastico, scuola,
          sorveglianza di bambini, sostegno
      Hospitality & Retail:
        means: >-
          Staff, managers and owners of shops, stalls, restaurants, hotels, travel agencies and
          betting shops; cooks, bakers, butchers, ice-cream makers; cashiers, ticket and toll
          sellers, window dressers, in-store promoters, leafleters; call centres; flight and
          check-in attendants, guides, event planners; hair and beauty; cleaners, domestic staff,
          hand launderers and ironers, car washers, caretakers, doorkeepers, ushers, school
          janitors, parking and fuel attendants.
        phrases: >-
          accompagnatore di viaggio, accompagnatore turistico, acconciatore, addetto ai piani,
          addetto ai servizi di igiene, addetto ai servizi mensa, addetto al banco,
          addetto al check, addetto al check-in, addetto al ricevimento,
          addetto al rifornimento degli scaffali, addetto al volantinaggio,
          addetto all'accettazione passeggeri, addetto all'accoglienza clienti,
          addetto all'accoglienza in hotel, addetto all'accoglienza turistica,
          addetto all'ufficio turistico, addetto alla biglietteria, addetto alla cassa,
          addetto alla custodia, addetto alla distribuzione di carburante, addetto alla mensa,
          addetto alla pulizia, addetto alla sala, addetto alla sanificazione,
          addetto alla somministrazione, addetto alle camere,
          addetto alle informazioni nei call center, addetto alle informazioni turistiche,
          addetto alle pulizie, addetto alle vendite, affittacamere, agente di scalo,
          agente di viaggio, aiutocuoco, albergatore, allibratore, ambulante, animatore,
          animatore turistico, antiquario, artigiano gelatiere, artigiano panettiere, assaggiatore,
          assistente alle vendite, assistente di bordo, assistente di terra, assistente di viaggio,
          assistente di volo, ausiliario di vendita, bancarellaio, banconiere, banconista, barbiere,
          barista, barlady, barmaid, barman, bartender, benzinaio, bidello, bigliettaio, bottegaio,
          caffettiere, cake designer, caldarrostaio, cambusiere, cameriere, capo cameriere,
          capo cuoco, capo partita, capo ricevimento, capo sala, capocameriere, capocuoco,
          cartolaio, casellante, cassiere, chef, cioccolataio, cioccolatiere, colf,
          collaboratore familiare, collaboratore scolastico, commerciante, commesso, commis,
          concierge, confettiere, consulente d'immagine, consulente di bellezza,
          consulente di vendita in negozio, crêpier, croupier, cuciniere, cuoco, custode,
          dama di compagnia, degustatore, depilatore, dermopigmentista, dimostratore,
          direttore di sala, dispensiere, distributore di volantini, domestico, donna delle pulizie,
          droghiere, edicolante, enotecario, esattore autostradale, esattore di pedaggi, esercente,
          estetista, event manager, event planner, facchino ai piani, facchino d'albergo,
          facchino in hotel, fattorino d'albergo, fierista, fioraio, fiorista, floral designer,
          fornaio, friggitore, fruttivendolo, garagista, gastronomo, gelataio, gelatiere,
          gestore di impianto di carburanti, gestore di pensione, giornalaio, giostraio, governante,
          grigliatore, guardarobiere, guida, hair stylist, hairstylist, host, hostess, inserviente,
          kebabbaro, lash maker, lattaio, lavaauto, lavaggista, lavamacchine, lavandaio, lavapiatti,
          lavavetri, libraio, locandiere, lustrascarpe, macellaio, maggiordomo, maître,
          make-up artist, makeup artist, manicure, manicurista, maschera, mercataro, merchandiser,
          merciaio, mystery shopper, nail artist, negoziante, noleggiatore, norcino, onicotecnico,
          operaio addetto alle pulizie, operaio delle pulizie, operaio in mensa,
          operatore del benessere, operatore di call center, operatore di sala,
          operatore di vendita, operatore scolastico, oste, panettiere, panificatore, paninaro,
          parcheggiatore, parrucchiere, pasticcere, pasticciere, pedicure, personal shopper,
          personale ata, personale di sala, pescivendolo, piadinaro, piercer, pizzaiolo,
          pizzicagnolo, pollivendolo, pompista, porchettaro, portabagagli, portiere, portinaio,
          porzionatore, posteggiatore, promoter in negozio, promoter nei centri commerciali,
          promoter nei punti vendita, promoter nei supermercati, proprietario di pensione, pulitore,
          repartista, responsabile di sala, rigattiere, ristoratore, rosticciere, sales assistant,
          salumiere, scaffalista, scodellatore, sfoglina, sguattero, shampista, shop assistant,
          smacchiatore, sommelier, sous chef, steward, stiratore, store manager, strillone, stylist,
          sushiman, tabaccaio, torrefattore, tour leader, tour operator, trippaio, truccatore,
          usciere, valletto, venditore, verduraio, vetrinista, vinaio, visagista,
          visual merchandiser, volantinatore, wedding planner
        hints: >-
          acconciatura, agenzia di scommesse, agenzia di viaggi, agriturismo, alberghiero, albergo,
          alloggio, assistenza alla clientela, assistenza clienti, autogrill, autolavaggio,
          autonoleggio, b&b, bancarella, banchetti, banco frigo, banco gastronomia, banqueting, bar,
          bed and breakfast, bellezza, biglietteria, biglietti, bingo, birreria, bottega, boutique,
          bowling, caffetteria, call center, callcenter, campeggio, carburanti, cartoleria,
          casa vacanze, casinò, cassa, catering, centro benessere, centro commerciale, cerimonie,
          check-in, chiosco, cibi, colazioni, commercio al dettaglio, congressi, congressuale,
          contact center, convegni, cosmetica, crociera, cucina, custodia di edifici, customer care,
          customer service, dettaglio, discoteca, discount, distributore di benzina,
          distributore di carburante, dolci, edicola, emporio, enoteca, esercizi commerciali,
          esercizi ricettivi, estetica, eventi, fast food, ferramenta, fiere, fieristico,
          food and beverage, food truck, gdo, gelateria, gelati, grande distribuzione,
          grandi magazzini, guardaroba, hotel, housekeeping, informazione e assistenza, ipermercato,
          lavaggio auto, lavaggio manuale, lavaggio veicoli, lavanderia, lavori domestici, libreria,
          lido, locale notturno, lotterie, macelleria, matrimoni, mensa, mercato rionale, merceria,
          minimarket, negozio, noleggio, ospitalità, ostello, osteria, outlet, pane, panetteria,
          panificazione, panificio, panini, parcheggio, parco divertimenti, pasti, pedaggio,
          pescheria, piatti, pizza, pizzeria, pompa di benzina, portierato, portineria,
          prenotazioni, profumeria, pub, pubblici esercizi, pulizie, punto vendita,
          reception d'albergo, reception di hotel, reclami, reparto gastronomia, reparto ortofrutta,
          resort, retail, ricettivo, ricevimento, ricevitoria, rifornimento scaffali, rifugio,
          ristorante, ristorazione, ristoro, rosticceria, sala giochi, sala scommesse, salone,
          salumeria, sanificazione, scaffali, scommesse, servizi domestici, servizi igienici,
          servizio clienti, shop, showroom, somministrazione, spa, spiaggia, stabilimento balneare,
          stazione di servizio, stiratura, stireria, store, stoviglie, struttura ricettiva,
          supermercato, supporto clienti, tabaccheria, tavola calda, tintolavanderia,
          trattamenti estetici, trattoria, trattorie, turismo, turistico, unghie,
          vendita al dettaglio, vendite al minuto, viaggi, villaggio turistico, vitto,
          volantinaggio, volantini
        vague: >-
          clientela, clienti, ospiti, passeggeri
        claims: >-
          impiegato, receptionist
      Social Impact & Nonprofit:
        means: >-
          Social workers, community educators (educatore professionale), cultural and family
          mediators, activists, volunteers, clergy; staff and leaders of charities, NGOs, social
          cooperatives, social services and trade unions.
        phrases: >-
          abate, ambientalista, animatore di comunità, animatore sociale, animatore socioculturale,
          arcivescovo, assistente sociale, attivista, badessa, cappellano, cardinale, case manager,
          catechista, cooperante, curato, delegato sindacale, diacono, difensore dei diritti umani,
          educatore di comunità, educatore di strada, educatore per disabili,
          educatore professionale, educatore sociale, eremita, europrogettista, filantropo, frate,
          fundraiser, guida spirituale, imam, imprenditore sociale, mediatore culturale,
          mediatore familiare, mediatore interculturale, mediatore linguistico, mediatore sociale,
          ministro di culto, missionario, monaco, monsignore, muezzin, novizio,
          operatore dell'accoglienza in un centro, operatore dell'accoglienza migranti,
          operatore dell'accoglienza per richiedenti asilo,
          operatore dell'accoglienza per rifugiati, operatore di comunità, operatore di strada,
          operatore sociale, parroco, pastore battista, pastore evangelico, pastore luterano,
          pastore metodista, pastore pentecostale, pastore protestante, pastore valdese, perpetua,
          pope, predicatore, prete, rabbino, rappresentante dei lavoratori,
          rappresentante sindacale, religioso, sacerdote, sacrestano, sagrestano, sciamano,
          segretario di organizzazione sindacale, segretario di sindacato,
          segretario nazionale di organizzazione sindacale, segretario sindacale, sindacalista,
          suora, tecnico della mediazione, vescovo, viceparroco, volontario
        hints: >-
          accoglienza, advocacy, antiviolenza, assistenza sociale, associazione, banco alimentare,
          beneficenza, caritas, casa famiglia, chiesa, comunità, cooperativa sociale, cooperazione,
          croce rossa, culto, diocesi, diritti umani, disabili, disabilità, disagio, ente benefico,
          famiglie, fondazione, fundraising, giovanile, immigrati, inclusione,
          inserimento lavorativo, integrazione sociale, interculturale, marginalità,
          mediazione culturale, mensa dei poveri, migranti, minori, no profit, non profit,
          nonprofit, noprofit, ong, onlus, oratorio, organizzazione umanitaria,
          organizzazioni di interesse, parrocchia, parrocchiale, pastorale, patronato,
          raccolta fondi, reinserimento, richiedenti asilo, rifugiati, senza dimora,
          senza scopo di lucro, senzatetto, servizi sociali, servizi socio-assistenziali,
          servizio civile, sindacale, sindacato, sociale, socio-educativo, socioeducativo,
          terzo settore, tossicodipendenze, tutela dei minori, umanitario, volontariato
        claims: >-
          animatore, cofondatore, fondatore, mediatore, progettista, project manager,
          segretario generale
      Creative & Design:
        means: >-
          Artists, designers (including UX and interiors), architects, musicians, actors, dancers,
          models, photographers, film-makers, animators, tattooists; camera, sound, lighting and
          stage technicians; theatre and gallery managers; art crafts: goldsmiths, ceramicists,
          glassblowers, engravers, carvers, mosaicists.
        phrases: >-
          acquerellista, acrobata, animatore 2d, animatore 3d, animatore di cartoni animati,
          animatore digitale, architetto, argentiere, arpista, arrangiatore, arredatore,
          art director, artigiano artistico, artigiano del vetro, artigiano della ceramica,
          artigiano orafo, artista, attore, attrezzista di scena, attrezzista teatrale, ballerino,
          baritono, bassista, batterista, beatmaker, bozzettista, burattinaio, busker, cabarettista,
          calligrafo, cameraman, cantante, cantante lirico, cantastorie, cantautore, cantore,
          caricaturista, cartapestaio, ceramista, cesellatore, chitarrista, cineasta, cineoperatore,
          circense, clarinettista, clown, colorist, comico, comparsa, compositore, concertista,
          contorsionista, contrabbassista, contralto, controfigura, coreografo, corista, cornista,
          costumista, creativo, cubista, danzatore, datore luci, decoratore artistico,
          decoratore d'interni, decoratore di ceramiche, decoratore su vetro, deejay, designer,
          direttore artistico, direttore creativo, direttore d'orchestra,
          direttore della fotografia, direttore di scena, disc jockey, disegnatore, dj,
          documentarista, domatore, doppiatore, drag king, drag queen, dramaturg, étoile,
          fagottista, fantasista, figurante, figurinista, film maker, filmmaker, fisarmonicista,
          flautista, fonico, fonico di palco, fotografo, fotomodello, fotoritoccatore, fumettista,
          funambolo, gallerista, giocoliere, gioielliere, grafico, home stager, iconografo,
          illusionista, illustratore, imitatore, impaginatore, incastonatore, inchiostratore,
          incisore, indossatore, ingegnere del suono, intagliatore, interprete musicale,
          intrattenitore, jazzista, letterista, light designer, macchinista di scena,
          macchinista teatrale, madonnaro, maestro concertatore, maestro d'orchestra,
          maestro di cappella, maestro di coro, maestro orafo, maestro vetraio, mago, mandolinista,
          mannequin, marionettista, mascheraio, mercante d'arte, mezzosoprano, microfonista, mimo,
          miniaturista, modellatore 3d, modello, modista, montatore cinematografico,
          montatore del suono, montatore di film, montatore televisivo, montatore video, mosaicista,
          muralista, musicista, oboista, operatore di macchina da presa, operatore di ripresa,
          orafo, orchestrale, orefice, organista, paesaggista, pagliaccio, paroliere,
          percussionista, performer, pianista, pittore, polistrumentista, presepista, prestigiatore,
          producer, produttore cinematografico, produttore esecutivo, professore d'orchestra,
          profumiere, progettista di giardini, progettista di interni, progettista grafico,
          proiezionista, puparo, rapper, regista, ritoccatore, ritrattista, rumorista, saltimbanco,
          sassofonista, scenografo, scultore, showgirl, showman, soffiatore, soprano, soubrette,
          sound designer, stilista, storyboarder, strumentista, stuntman, stuntwoman, suonatore,
          tastierista, tatuatore, tecnico del suono, tenore, tornitore di ceramica, trapezista,
          trapper, trombettista, trombonista, user researcher, ux researcher, vasaio, ventriloquo,
          vetraio artistico, video editor, video maker, videografo, videomaker, vignettista,
          violinista, violista, violoncellista, visual designer, vocalist, zampognaro
        hints: >-
          3d, animazione, architettonico, architettura, arredamento, arte, artistico, audio,
          audiovisivo, balletto, camera da presa, casting, ceramica artistica, cinema,
          cinematografico, circo, concerti, coro, danza, design, discografico, doppiaggio,
          effetti speciali, effetti visivi, esperienza utente, fashion, film, fotografico,
          galleria d'arte, gioielli, illustrazione, interni, luci, metalli preziosi, moda,
          multimediale, musica, musicale, orchestra, oreficeria, palco, palcoscenico,
          pietre preziose, post-produzione, postproduzione, regia, ripresa, scena, spettacolo,
          suono, tatuaggi, teatrale, teatro, telecamera, ui, user experience, ux, vetro artistico,
          video, videogiochi
      Business & Finance:
        means: >-
          Accountants, bookkeepers (contabile), payroll consultants; bank staff, tellers included;
          insurance and estate agents, loss assessors, brokers, buyers, freight forwarders, debt
          collectors; sales representatives, wholesale, telephone and door-to-door sales; analysts,
          consultants; an "imprenditore" in any sector but farming; executives; project, plant,
          production, quality and logistics managers. Other managers and owners (direttore,
          responsabile, titolare, gestore) go with the sector that they name.
        phrases: >-
          account, account manager, acquisitore, addetto al recupero crediti,
          addetto all'ufficio cambi, addetto alle vendite all'ingrosso,
          addetto alle vendite telefoniche, addetto allo sportello bancario, affarista,
          agente assicurativo, agente di borsa, agente di cambio, agente di commercio,
          agente di pegno, agente di spettacolo, agente di vendita, agente immobiliare,
          agente letterario, agente marittimo, agente monomandatario, agente plurimandatario,
          agente sportivo, amministratore condominiale, amministratore delegato,
          amministratore di condominio, amministratore di stabili, amministratore unico,
          analista finanziario, approvvigionatore, area manager, armatore, assicuratore, attuario,
          auditor, azionista, bancario, banchiere, banditore, banker, battitore d'asta, broker,
          business analyst, business angel, business developer, businessman, businesswoman, buyer,
          cambiavalute, capitano d'industria, capo progetto, cassiere bancario, cassiere di banca,
          cassiere di ufficio cambi, ceo, cfo, cofondatore, commerciale, commercialista,
          commerciante all'ingrosso, commesso viaggiatore, commissionario, compratore,
          concessionario, consigliere delegato, consigliere di amministrazione,
          consulente aziendale, consulente del lavoro, consulente di direzione,
          consulente di vendita, consulente finanziario, consulente pensioni, consulente strategico,
          contabile, controller, coo, country manager, curatore fallimentare,
          direttore amministrativo e finanziario, direttore commerciale, direttore di produzione,
          direttore di stabilimento, direttore finanziario, direttore generale di azienda,
          direttore generale di grande azienda, direttore operativo, doganalista,
          dottore commercialista, economo, esattore di crediti, esportatore, estimatore,
          export manager, finanziatore, fiscalista, fondatore, founder, funzionario commerciale,
          general manager, gestore di fondi, grossista, immobiliarista,
          impiegato allo sportello bancario, impiegato bancario, impiegato di banca,
          impiegato in un istituto di credito, impiegato in una filiale, importatore, imprenditore,
          impresario, industriale tessile, informatore del farmaco, informatore farmaceutico,
          informatore medico, informatore scientifico, intermediario, investitore, key account,
          legale rappresentante, liquidatore, mediatore, membro del consiglio di amministrazione,
          mercante, microimprenditore, mobility manager, operations manager,
          operatore di sportello bancario, operatore di vendita telefonica,
          operatore di vendite telefoniche, perito assicurativo, perito auto, perito estimatore,
          perito immobiliare, piazzista, presidente del cda,
          presidente del consiglio di amministrazione, prestatore, preventivista, procacciatore,
          procuratore sportivo, project manager, promotore finanziario, raccomandatario, ragioniere,
          rappresentante, recuperatore di crediti, responsabile del controllo qualità,
          responsabile della produzione, responsabile qualità, responsabile vendite, revisore,
          sales manager, sensale, sindaco revisore, spedizioniere, sportellista bancario,
          sportellista di banca, startupper, stimatore, subagente, sviluppatore immobiliare,
          tecnico commerciale, tecnico del lavoro bancario, tecnico della vendita, teleseller,
          televenditore, tesoriere, trader, tributarista, uomo d'affari, venditore a domicilio,
          venditore all'ingrosso, venditore di auto, venditore di automobili, venditore di polizze,
          venditore di spazi pubblicitari, venditore porta a porta, venditore telefonico,
          venture capitalist
        generic: >-
          advisor, amministratore, amministratore e direttore, analista, analista e progettista,
          analyst, capo, capoarea, caposervizio, chief, condirettore, consulente, consultant,
          contitolare, director, direttore, direttore generale, dirige, dirigente,
          dirigente generale, executive, gerente, gestisce, gestore, head, manager, partner,
          presidente, promotore, proprietario, quadro, responsabile, stratega, strategist,
          team leader, titolare, vicedirettore, vicepresidente
        hints: >-
          acquisti, affitti, antiriciclaggio, appalti, approvvigionamenti, assicurativo,
          assicurazioni, associazione di categoria, aste, attuariale, audit, banca, banco dei pegni,
          bilancio, borsa, budget, business, buste paga, caf, cambi, commercio, commercio estero,
          compliance, compravendita, consulenza, contabilità, controllo di gestione, costi,
          creditizio, credito, criptovalute, customer success, distribuzione commerciale,
          e-commerce, ecommerce, economato, esg, export, fatturazione, fatture, fidi, finance,
          finanza, finanziario, fintech, fiscale, fondi comuni, fondi di investimento,
          fondi pensione, fornitori, franchising, gestione aziendale, gestione d'impresa,
          gestione dei fondi, immobiliare, import, ingrosso, investimenti, leasing, locazioni,
          logistica, mercati finanziari, monte dei pegni, mutui, operations,
          organizzazione aziendale, paghe, patrimoniale, payroll, pegni, perizie,
          pianificazione strategica, polizze, portafoglio, prestiti, procurement, recupero crediti,
          revisione contabile, rischio, risk, sales, sinistri, sostenibilità,
          spedizioni internazionali, sportello bancario, sportello di banca, start-up, startup,
          stipendi, supply chain, telemarketing, televendite, tesoreria, tributario,
          ufficio acquisti, ufficio commerciale, ufficio contabilità, ufficio paghe,
          ufficio sinistri, ufficio vendite, valori mobiliari, vendite, vendite telefoniche
        vague: >-
          affari, azienda, aziendale, consorzio, ditta, filiale, gestionale, gestione, holding,
          impresa, lavoratore autonomo, libero professionista, multinazionale, organizzazione,
          partita iva, pmi, progetto, società
        claims: >-
          perito
      Skilled Worker:
        means: >-
          Trades, construction, repair, installation; electrical, electronic, mechanical, telecom
          and process technicians; plant, machine, cable-car, crane, forklift and tractor operators;
          factory, warehouse, industrial-laundry and labouring work; refuse, street sweeping, meter
          reading, vending refills; tailors, instrument makers, cheese, pasta and beer makers,
          slaughterers; farming, forestry, fishing, gardening; foremen, and owners or managers of
          farms, workshops, warehouses and building firms.
        phrases: >-
          -coltore, -cultore, -meccanico, accordatore, addetto ai bagagli,
          addetto al controllo qualità, addetto al ricevimento merci, addetto al verde,
          addetto all'affissione, addetto alla lavanderia industriale, addetto alla linea,
          addetto alla logistica, addetto alla produzione, addetto alla pulizia delle cisterne,
          addetto alla pulizia delle strade, addetto alla raccolta, addetto alla stampa dei tessuti,
          addetto alla stampa digitale, addetto alla stampa offset, addetto alla stampa serigrafica,
          addetto alla stampa tipografica, addetto alle aree verdi, addetto alle spedizioni,
          addetto di rampa, affilatore, affinatore, aggiustatore, agricoltore, agromeccanico,
          alesatore, allevatore, animista, antennista, apicoltore, armaiolo, armatore di gallerie,
          armatore ferroviario, arrotino, ascensorista, asfaltatore, asfaltista, asolaio,
          assemblatore, attacchino, attrezzista, autista di carrelli, autista di escavatore,
          autista di gru, autista di macchine, autista di mezzi agricoli, autista di muletto,
          autista di ruspa, autista di trattore, autodemolitore, autogruista, autoriparatore,
          avvolgitore, battilastra, becchino, biciclettaio, birraio, bobinatore, bollatore,
          boscaiolo, bottaio, bovaro, bracciante, bracciante stagionale, brasatore, bronzista,
          bruciatorista, bustaia, buttero, cablatore, cacciatore, calafato, caldaista, calderaio,
          calzaturiere, calzolaio, camallo, camiciaio, candeggiatore, canestraio, cantiniere,
          cantoniere, capocantiere, capofficina, capomastro, cappellaio, capraio, carbonaio,
          carbonaro, cardatore, caricatore, carpentiere, carradore, carrellista, carropontista,
          carrozziere, cartaio, cartongessista, cartotecnico, casaro, cavallaro, cavatore,
          cementista, cenciaiolo, ceraio, cernitore, cestaio, chiavaio, ciabattino, ciclomeccanico,
          coadiuvante agricolo, coibentatore, colatore, collaudatore, coltellinaio, coltivatore,
          conciatetti, conciatore, conducente di carrelli, conducente di escavatore,
          conducente di gru, conducente di macchinari, conducente di macchine,
          conducente di mezzi agricoli, conducente di mezzi movimento terra,
          conducente di mietitrebbia, conducente di muletto, conducente di pala,
          conducente di ruspa, conducente di spazzatrice, conducente di trattore,
          conduttore di azienda, conduttore di fondo, conduttore di mezzi agricoli,
          conduttore di mezzi d'opera, conduttore di mezzi di sollevamento,
          conduttore di mezzi movimento terra, confezionatore, confezionista, contadino,
          controllore di qualità, copritetto, corallaro, cordaio, corniciaio, costruttore, cozzaro,
          cromatore, cucitore, decoratore edile, decorticatore, demolitore, derattizzatore,
          deviatore, disinfestatore, disossatore, distillatore, doratore, ebanista, elettrauto,
          elettricista, elettroinstallatore, elettromeccanico, elettrotecnico, escavatorista,
          etichettatore, fabbricante, fabbro, facchino, factotum, falegname, fattore, ferraio,
          ferraiolo, filatore, finissatore, florovivaista, fochino, fognaiolo, follatore, fonditore,
          fontaniere, forgiatore, formaggiaio, formatore di fonderia, fornaciaio, fotocompositore,
          fotoincisore, frantoiano, fresatore, fresatore cnc, frigorista, fucinatore, fumista,
          fuochino, fuochista, galvanista, gasista, gessista, giardiniere, giuntista, gommista,
          gruista, gruista portuale, guantaio, guardafili, guardiano del faro, guardiano di animali,
          guardiano di bestiame, guardiano di greggi, guardiano di mandrie, guardiano di pecore,
          idraulico, imballatore, imbianchino, imbottigliatore, imbracatore, impacchettatore,
          impagliatore, impermeabilizzatore, impiantista, imprenditore agricolo, innestatore,
          insaccatore, installatore, intarsiatore, intonacatore, intonachista, isolatore,
          ispettore del controllo qualità, ispettore di qualità, laccatore, lamierista, laminatore,
          lastricatore, lattoniere, legatore, lettore di contatori, letturista, levigatore,
          linotipista, litografo, liutaio, lucidatore, macchinista di funivia,
          macchinista di impianti, macchinista tessile, macellatore, maestro artigiano,
          maestro d'ascia, magazziniere, magliaio, maglierista, magnano, malgaro, mandriano,
          maniscalco, manovale, manovratore, manovratore di funivia, manutentore,
          marinaio di peschereccio, marinaio pescatore, marittimo addetto alla pesca, marmista,
          mastro, mastro birraio, materassaio, meccanico, meccatronico, merlettaio, metalmeccanico,
          mezzadro, mietitore, minatore, mitilicoltore, mobiliere, modellista, molatore, mondina,
          montatore, moquettista, motorista, mugnaio, mulettiere, mulettista, mungitore, muratore,
          netturbino, ombrellaio, operaio, operatore aeroportuale, operatore chimico,
          operatore del controllo qualità, operatore del verde, operatore di linea,
          operatore di processo, operatore di produzione, operatore ecologico, operatore logistico,
          orditore, organaro, orlatore, ormeggiatore, orologiaio, ortofrutticoltore, ortolano,
          palchettista, palista, pallettizzatore, palombaro, pantalonaio, parchettista,
          parquettista, pastaio, pastore, pavimentatore, pavimentista, pecoraio, pellettiere,
          pellicciaio, perforatore, pesatore, pescatore, piastrellista, picker, piegatore,
          pirotecnico, pittore di pareti, pittore e decoratore, pittore edile, ponteggiatore,
          pontista, porcaro, portatore d'acqua, portuale, posatore, potatore, pozzaiolo, pressatore,
          programmatore cnc, programmatore di macchine, programmatore plc, prosciuttaio,
          pulitore di canne fumarie, pulitore di facciate, pulitore di impianti, punzonatore,
          quadrista, raccoglitore, raccoglitore di rifiuti, radiotecnico, ramaio, rammendatore,
          rasatore, restauratore di auto, restauratore di mobili, retaio, rettificatore,
          ribattitore, ricamatore, rilegatore, riparatore, riquadratore, rizzatore, robivecchi,
          roccatore, rocciatore, rottamatore, ruspista, sabbiatore, salatore, saldatore,
          saldocarpentiere, saponaio, sarto, sbavatore, scalpellino, scambista, scaricatore,
          scavatore, segantino, seggiolaio, selciatore, selezionatore, sellaio, serigrafo,
          serramentista, serraturiere, sfasciacarrozze, sfilettatore, sigaraia, smerigliatore,
          sommozzatore, sondatore, spazzacamino, spazzino, spurghista, stagionale agricolo,
          stagionatore, stagnino, stalliere, stampatore, stampista, sterratore, stipettaio,
          stiratore a macchina, stiratore industriale, stivatore, stradino, stuccatore, sugheraio,
          tagliaboschi, taglialegna, tagliapietre, tagliatore, tappezziere, tartufaio,
          tassidermista, tecnico del gas, tecnico di rete in fibra, tecnico elettrico,
          tecnico elettronico, tecnico industriale, temperatore, termoidraulico, terrazziere,
          terzista, tessitore, tettoista, tinteggiatore, tintore, tipografo, tirafili, tomaista,
          tonnaroto, torcitore, tornitore, tornitore in legno, tosatore, trafilatore, tranciatore,
          traslocatore, trattorista, trebbiatore, trivellatore, tubista, tuttofare, utensilista,
          vaccaro, valigiaio, velaio, vendemmiatore, verniciatore, vetraio, vignaiolo, vinificatore,
          vivaista, vongolaro, zincatore
        generic: >-
          addetto non qualificato, apprendista, artigiano, capo reparto, capo squadra, capo turno,
          caporeparto, caposquadra, capoturno, conduttore, garzone, ispettore tecnico, lavorante,
          lavoratore non qualificato, personale non qualificato, professioni non qualificate,
          technician, turnista
        hints: >-
          acciaieria, acquacoltura, acquedotto, agricolo, agricoltura, agroalimentare, allevamento,
          alpeggio, altoforno, amianto, aree verdi, ascensori, assemblaggio, autofficina, bestiame,
          birrificio, bonifica, boschivo, cablaggio, caccia, caldaie, calzaturificio, campagna,
          candeggio, cantiere, cantieristica, carico e scarico, carpenteria, carrelli elevatori,
          carrozzeria, cartiera, cartongesso, cascina, caseificio, catena di montaggio, cava,
          cementificio, centrale elettrica, centrale termica, cerealicolo, cernita, climatizzazione,
          cnc, coibentazione, collaudo, colorificio, coltivazione, colture, compostaggio, conceria,
          concia, condizionamento, condizionatori, confezionamento, controllo numerico, costruzioni,
          cotonificio, cucitura, cura del verde, demolizione, depurazione, discarica,
          disinfestazione, distilleria, edile, edilizia, elettrodomestici, eolico, escavatore,
          estrattivo, estrazione, estrusione, etichettatura, fabbrica, facchinaggio, falegnameria,
          fibra ottica, filatura, finissaggio, floricolo, fognature, fonderia, forestale, foreste,
          forgiatura, fotovoltaico, frantoio, fresatura, frutteto, frutticolo, funivia, galvanica,
          giardinaggio, gru, igiene urbana, imballaggio, imbottigliamento, impermeabilizzazione,
          impianti a fune, impianti di risalita, impiantistica, inceneritore, inscatolamento,
          installazione, irrigazione, isola ecologica, ittico, laboratorio artigianale,
          laboratorio di confezioni, laminazione, lanificio, lavanderia industriale, levigatura,
          linea di produzione, lucidatura, macchine utensili, macellazione, macello, magazzinaggio,
          magazzino, maglificio, malga, manifattura, manifatturiero, manutenzione, masseria,
          mattatoio, minerario, miniera, mobilificio, molitura, montaggio, movimentazione,
          movimento terra, muletto, mulino, mungitura, muratura, nettezza urbana, officina, offset,
          oleificio, oliveto, olivicolo, orditura, orticolo, pannelli solari, parchi e giardini,
          pascolo, pastificio, pastorizzazione, pavimentazione, perforazione, pesca, peschereccio,
          petrolchimico, piattaforma petrolifera, picking, ponteggi, potatura, prestampa,
          pulizia delle strade, raccolta differenziata, raccolto, raffineria, refrigerazione,
          rettifica, riciclabili, riciclaggio, riciclo, rifiuti, rilegatura, riparazione, risaia,
          riscaldamento, risicolo, ristrutturazioni, rotativa, rottami, ruspa, sabbiatura,
          saldatura, salumificio, sartoria, scatolificio, scavo, seggiovia, segheria, semina, serra,
          siderurgico, silvicoltura, spazi verdi, spazzamento, spurghi, stagionatura, stalla,
          stampaggio, stiro industriale, stoccaggio, telecomunicazioni, telefonia,
          termovalorizzatore, tessitura, tintura, tornitura, torrefazione, tostatura, trafilatura,
          traslochi, trattore, trattori, trivellazione, vendemmia, verde pubblico, verde urbano,
          verniciatura, vetreria, vigna, vigneto, vinicolo, vinificazione, viticolo, vitivinicolo,
          vivaio, vivaistico, vulcanizzazione, zincatura, zootecnico, zuccherificio
        things: >-
          abbigliamento, acciaio, acqua, agrumi, agrumicolo, alberi, alimentare, alimenti,
          alluminio, api, apparecchi, apparecchiature, arance, argani, argilla, articoli, asfalto,
          attrezzature, auto, autoclavi, automobili, autoveicoli, avicolo, batterie, bevande,
          biciclette, binari, birra, bobine, boschi, bovini, bulloni, cacao, calcestruzzo,
          calzature, campi, canali, cancelli, cantina, capre, caprini, carbone, carico, carne,
          carroponte, carta, cartone, caseario, catena, cellulari, cellulosa, cemento, centrali,
          ceramica, cereali, circuiti, compressori, condotte, confezioni, conigli, conserve,
          container, contatori, cotone, cozze, cuoio, detergenti, dighe, distributori automatici,
          dolciario, elettricità, elettrico, equini, esplosivi, essiccatoi, essiccazione,
          fabbricazione, facciate, farina, farmaceutico, ferro, fertilizzanti, fibre, filati, fili,
          finitura, fiori, fitosanitari, foraggio, formaggi, fornaci, forni, frese, frutta, funghi,
          fusione, gallerie, gas, generatori, gesso, ghiaia, ghisa, giardini, giocattoli, gomma,
          grano, idrico, impianti, industria, industriale, infissi, intonaci, isolamento, lamiere,
          laminati, lana, laterizi, latte, lattiero, lavorazione, leghe, legname, legno, linee,
          linee elettriche, macchinari, macchine, macinazione, maglieria, maiali, mais, mangimi,
          manufatti, marmo, materiali, materie plastiche, mattoni, mele, merci, metalli, metallico,
          miele, minerali, miscelazione, mobili, molluschi, moto, motori, mucche, muri, nastri,
          nocciole, occhiali, olio, olive, orologi, ortaggi, ortofrutticolo, ovini, pacchi, paglia,
          paranchi, pavimenti, pecore, pellami, pelle, pelletteria, pellicce, petrolifero, petrolio,
          pezzi, piante, piastrelle, pietra, pistacchi, plastica, pneumatici, pollame, polli,
          pomodori, pompe, ponti, porcellana, porte e finestre, porto, posa, pozzi, presse,
          prodotti, prodotti chimici, prodotti da forno, prodotti farmaceutici, profilati,
          quadri elettrici, raffinazione, rame, resine, reti elettriche, reti gas, reti idriche,
          riso, robot, sabbia, salumi, saponi, scarico, scarpe, scorte, sementi, serramenti,
          serrature, seta, smartphone, smistamento merci, smontaggio, sollevamento, sollevatori,
          stabilimento, stampi, stradale, strade, strumenti, sughero, suini, tabacco, taglio,
          tappeti, tè, telai, televisori, termico, terracotta, tessile, tessuti, tetti, torni,
          trasformazione, trattamenti termici, trattamento, tubazioni, tubi, turbine, uova,
          utensili, uva, vapore, veicoli, verdura, vernici, vetro, vimini, vino, vongole, zafferano,
          zucchero
        vague: >-
          processi, produttivo, produzione, qualità, reparto, stagionale
        claims: >-
          -iere, -ista, -tore, addetto, addetto non qualificato, aiutante, aiuto, apprendista,
          artigiano, ausiliario, capo reparto, capo squadra, capo turno, caporeparto, caposquadra,
          capoturno, coadiuvante, conduttore, controllore, garzone, ispettore, lavorante,
          lavoratore, lavoratore non qualificato, operatore, persona, personale,
          personale non qualificato, preparatore, preposto, produttore, professioni non qualificate,
          ragazzo, sorvegliante, supervisore, tecnico, verificatore
      Science & Research:
        means: >-
          Scientists, researchers (university ones and research fellows too), R&D managers,
          economists, historians, archaeologists, statisticians, agronomists, oenologists; chemical,
          environmental, agricultural and forestry technicians; laboratory staff outside medicine.
        phrases: >-
          -biologo, -chimico, -fisico, -ologo, agrometeorologo, agronomo, agrotecnico,
          analista chimico, analista di laboratorio, antropologo, arabista, archeologo, assegnista,
          astronauta, astronomo, biochimico, bioinformatico, biologo, biostatistico, biotecnologo,
          borsista, botanico, cartografo, chimico, climatologo, clinical monitor,
          clinical research associate, dantista, demografo, dottore agronomo, dottore forestale,
          econometrico, economista, enologo, erpetologo, etnografo, filologo, filosofo, fisico,
          genealogista, genetista, geografo, geologo, glaciologo, glottologo, grecista, idrografo,
          inventore, italianista, laboratorista, latinista, linguista, logico, matematico,
          medievista, meteorologo, micologo, naturalista, neuroscienziato, numismatico, oceanografo,
          orientalista, paleografo, paleontologo, perito agrario, perito chimico, politologo,
          post-doc, postdoc, researcher, ricercatore, ricercatore universitario, scientist,
          scienziato, sociologo, sperimentatore, statistico, storico, studioso, tecnico agrario,
          tecnico agricolo, tecnico di laboratorio di analisi, tecnico forestale, tecnologo,
          teologo, vulcanologo, zoonomo
        hints: >-
          acque e suolo, agrario, agroambientale, agronomico, ambientale, ambiente, archeologico,
          aree protette, biodiversità, biologico, clima, climatico, cnr, economico, fauna,
          faunistico, genetica, geofisico, geologico, idrologia, inquinamento, laboratorio,
          meteorologico, microbiologico, osservatorio, r&d, r&s, ricerca, ricerca e sviluppo,
          risorse naturali, scientifico, scienze, scienze della terra, scienze della vita,
          scienze sociali, sicurezza alimentare, sicurezza degli alimenti, sismico, sperimentazione,
          sperimentazioni cliniche, studi clinici, suolo, tossicologia, trasferimento tecnologico
      Engineering:
        means: >-
          Every engineer outside software, ships' engineers included; surveyors (geometra),
          draughtspeople, technical designers, a "perito" in an industrial field; civil-engineering,
          automation, energy, aerospace and quality-control technicians. Technicians who install,
          repair or run equipment are Skilled Worker.
        phrases: >-
          agrimensore, architetto navale, bim specialist, bioingegnere, caddista,
          calcolatore strutturale, capo macchinista, collaudatore strutturale, direttore dei lavori,
          direttore di macchina, disegnatore cad, disegnatore di impianti, disegnatore edile,
          disegnatore elettrico, disegnatore elettronico, disegnatore industriale,
          disegnatore meccanico, disegnatore navale, disegnatore progettista, disegnatore tecnico,
          disegnatore tecnico industriale, energy manager, engineer, ergonomo, fotogrammetrista,
          geometra, ing, ingegnere, ingegnere aerospaziale, ingegnere ambientale,
          ingegnere biomedico, ingegnere chimico, ingegnere civile,
          ingegnere delle telecomunicazioni, ingegnere edile, ingegnere elettrico,
          ingegnere elettronico, ingegnere energetico, ingegnere gestionale, ingegnere industriale,
          ingegnere meccanico, ingegnere navale, istruttore tecnico, macchinista navale,
          metallurgista, metrologo, perito, perito edile, perito industriale, perito meccanico,
          progettista, progettista di impianti, progettista elettrico, progettista elettronico,
          progettista meccanico, rilevatore topografico, strutturista, tecnico aerospaziale,
          tecnico del controllo qualità, tecnico della qualità, tecnico delle costruzioni civili,
          tecnico delle costruzioni edili, tecnico progettista, tempi e metodi, tempista,
          termotecnico, topografo, ufficiale di macchina
        hints: >-
          aeronautico, aerospaziale, automazione, avionico, bim, biomedico, cad,
          controlli non distruttivi, elettronica, energetico, energia, energy, geotecnico, hardware,
          ingegneristico, metallurgico, nucleare, progettazione, rinnovabili, robotica, spaziale,
          strutturale, topografico, ufficio tecnico
      Student:
        means: >-
          Students and pupils at any level, including doctoral candidates. An apprentice or trainee
          goes with the trade.
        phrases: >-
          allievo, alunno, corsista, dottorando, erasmus, frequenta, ginnasiale, iscritto,
          laureando, liceale, matricola, maturando, phd candidate, phd student, scolaro,
          seminarista, studente, studente lavoratore, studentessa universitaria, tesista
      Media & Publishing:
        means: >-
          Journalists, writers, editors, proofreaders, translators, interpreters, presenters,
          broadcast transmission technicians, content creators; managers of publishers and
          broadcasters. Not camera or sound crew.
        phrases: >-
          adattatore, anchorman, anchorwoman, annunciatore, articolista, audiodescrittore, autore,
          biografo, blogger, bookblogger, capo redattore, caporedattore, commediografo,
          commentatore, conduttore radiofonico, conduttore televisivo, content creator, copy editor,
          correttore, corrispondente, creator, creatore di contenuti, creatore digitale, critico,
          cronista, curatore editoriale, dialoghista, direttore responsabile, divulgatore,
          drammaturgo, editor, editorialista, elzevirista, fact checker, favolista, foodblogger,
          fotogiornalista, fotoreporter, ghostwriter, giallista, giornalista, influencer,
          instagrammer, interprete, inviato, lessicografo, lettore editoriale, librettista,
          localizzatore, mezzobusto, moderatore di contenuti, narratore, notista, novelliere,
          opinionista, paparazzo, podcaster, poeta, presentatore, pubblicista, radiocronista,
          rassegnista, recensore, redattore, redattore tecnico, reporter, revisore di bozze,
          revisore di testi, romanziere, saggista, sceneggiatore, scrittore, scrittore tecnico,
          soggettista, sottotitolatore, speaker, streamer, telecronista, telegiornalista,
          terminologo, tiktoker, titolista, traduttore, vaticanista, video giornalista,
          videogiornalista, videoreporter, vj, vlogger, writer, youtuber
        hints: >-
          broadcast, casa editrice, contenuti, editoriale, emittente, giornale, giornalismo,
          giornalistico, media, messa in onda, podcast, quotidiano, radio, radio-televisivo,
          radiofonico, radiotelevisivo, redazione, rivista, telegiornale, televisione, televisivo,
          testata, traduzione, trasmissioni, tv, youtube
      Legal & Public Safety:
        means: >-
          Lawyers, notaries, judges, paralegals, legal secretaries, court clerks, bailiffs; police,
          prison and customs officers, firefighters, all military ranks; security guards, night
          watchmen, private investigators, lifeguards, rangers, game wardens; workplace safety
          officers.
        phrases: >-
          addetto ai servizi di controllo, addetto all'ufficio per il processo,
          addetto alla cancelleria, addetto alla vigilanza, agente di custodia, agente forestale,
          agente scelto, agente segreto, allievo agente, allievo carabiniere,
          allievo dell'accademia militare, allievo maresciallo, allievo ufficiale, alpino,
          amministrativista, ammiraglio, appuntato, artificiere, artigliere, aspirante ufficiale,
          assaltatore, assistente bagnanti, ausiliario del traffico, ausiliario della sosta, aviere,
          avvocato, avvocato tributarista, bagnino, bagnino di salvataggio, bersagliere, bodyguard,
          brigadiere, buttafuori, cadetto, cancelliere, capitano di corvetta, capitano di fregata,
          capitano di vascello, capo di prima classe, capo di stato maggiore,
          capo squadra dei vigili del fuoco, caporale, caporalmaggiore, carabiniere, carrista,
          cecchino, celerino, civilista, colonnello, commissario, conciliatore,
          consigliere di cassazione, consigliere di corte, consigliere di stato,
          consigliere giuridico, corazziere, criminalista, detective, difensore,
          difensore d'ufficio, doganiere, dpo, esperto legale, fante, finanziere, fuciliere,
          funzionario dell'agenzia delle dogane, funzionario delle dogane, funzionario doganale,
          gendarme, generale dei carabinieri, generale dell'aeronautica, generale dell'esercito,
          generale di brigata, generale di corpo d'armata, generale di divisione, geniere, giudice,
          giudice di pace, giureconsulto, giurista, giuslavorista, graduato, granatiere,
          guardaboschi, guardacoste, guardaparco, guardapesca, guardia, guardia venatoria,
          guardiacaccia, guardiamarina, guardiano, guardiaparco, guardiapesca, guastatore,
          incursore, investigatore, ispettore capo, ispettore superiore, lagunare, legale,
          legionario, luogotenente, maggiore dei carabinieri, maggiore dell'esercito, magistrato,
          maresciallo, marò, matrimonialista, mediatore civile, mercenario, metronotte, militare,
          mitragliere, notaio, operatore del 112, paracadutista, paralegale, patrocinatore,
          penalista, perito forense, piantone, pilota dell'aeronautica, pilota di caccia,
          pilota militare, poliziotto, pompiere, procuratore, pubblico ministero, questore, ranger,
          recluta, riservista, rspp, secondino, segretario di studio legale,
          segretario di studio notarile, segretario legale, sentinella, sergente, soldato,
          sommergibilista, sorvegliante di museo, sorvegliante notturno, sottocapo, sottotenente,
          sottufficiale, sovrintendente capo, steward da stadio, tenente, ufficiale giudiziario,
          ufficiale pilota, vfp1, vfp4, vice sovrintendente, vicebrigadiere, viceispettore,
          vicequestore, vigilante, vigile, volontario dei vigili del fuoco,
          volontario dell'esercito, volontario di truppa, volontario in ferma,
          volontario in servizio permanente
        generic: >-
          comandante, ufficiale
        hints: >-
          aeronautica militare, affari legali, antidroga, antimafia, antincendio, antitaccheggio,
          arma, armata, battaglione, brevetti, brigata, cancelleria, capitaneria, carcerario,
          carcere, caserma, cavalleria, contenzioso, controllo accessi, corpo forestale, detenuti,
          difesa, diritto, dogana, doganale, emergenze, esercito, fanteria, forense, forze armate,
          forze dell'ordine, frontiera, genio militare, giudiziario, giuridico, giurisprudenza,
          giustizia, guardia costiera, guardia di finanza, hse, intelligence, investigativo, legge,
          marina, marina militare, notarile, ordine pubblico, penitenziario, plotone, polizia,
          portavalori, prevenzione e protezione, prevenzione incendi, privacy, procura,
          protezione civile, pubblica sicurezza, reggimento, salute e sicurezza, salvataggio,
          security, servizi segreti, sicurezza, sicurezza degli impianti, sicurezza nei cantieri,
          sicurezza nei luoghi di lavoro, sicurezza sul lavoro, soccorso, soccorso alpino,
          sorveglianza, testamenti, tribunale, truppa, ufficio legale, videosorveglianza, vigilanza,
          vigili del fuoco
        claims: >-
          capitano, impiegato, marinaio, pilota
      Driver:
        means: >-
          Drivers of road and rail vehicles, ambulances included; pilots, ships' captains, deck
          officers and sailors; train conductors and on-board ticket inspectors; couriers, riders,
          postal carriers; driving instructors; owners and managers of transport firms. Not
          operators of farm, building or lifting machines.
        phrases: >-
          addetto alle consegne, addetto allo smistamento e al recapito, autista,
          autoferrotranviere, autonoleggiatore, autotrasportatore, autotrenista, aviatore,
          barcaiolo, battelliere, birocciaio, bisarchista, camionista, capitano, capitreno,
          capo treno, capotreno, carrettiere, chauffeur, ciclofattorino, cisternista, cocchiere,
          comandante di nave, conducente, conduttore di automobili, conduttore di autoveicoli,
          conduttore di mezzi, conduttore di risciò, conduttore di veicoli, consegnatario,
          controllore dei biglietti, controllore dei titoli di viaggio, controllore ferroviario,
          controllore sugli autobus, controllore sui mezzi pubblici, controllore sui treni,
          copilota, corriere, driver, elicotterista, fattorino, ferroviere, filoviere, furgonista,
          gondoliere, guidatore, insegnante di guida, insegnante di scuola guida,
          istruttore di guida, istruttore di scuola guida, istruttore di volo, macchinista,
          manovratore di tram, marinaio, marittimo, messaggero, motociclista, motoscafista, mozzo,
          mulattiere, navigante, ncc, noleggiatore con conducente, nostromo, operatore di esercizio,
          padroncino, pilota, pony express, portalettere, portapizze, postino, primo ufficiale,
          pullmanista, recapitista, rider, skipper, tassista, taxista, timoniere, traghettatore,
          tramviere, tranviere, trasportatore, trasportista, ufficiale di coperta,
          ufficiale di rotta, verificatore dei titoli di viaggio, vetturale, vetturino
        hints: >-
          aereo, aeromobili, autoarticolati, autobus, autocarri, autocisterna, autolinee,
          autoscuola, autotrasporti, autotreni, aviazione, barca, battelli, bordo, bus, camion,
          carrozze, ciclomotori, compagnia aerea, consegne, convogli, coperta, delivery, droni,
          elicottero, equipaggio, ferroviario, ferrovie, filobus, funicolare, furgoni, glovo,
          imbarcazioni, locomotive, marina mercantile, mercantile, metropolitana, mezzi pesanti,
          minibus, motocarri, motocicli, motoscafo, natanti, navale, nave, navetta, navigazione,
          pullman, recapito, rimorchiatore, scuolabus, taxi, tir, traghetto, tram, trasporti,
          trasporto di persone, trasporto merci, trazione animale, treno, uber, vaporetto, volo,
          yacht
      Office & Government:
        means: >-
          Clerks (impiegato, or addetto to paperwork) of any department: accounts, billing, payroll,
          personnel, sales, insurance, stock records, transport planning, post, data entry; but not
          in banks, law, libraries, hotels or travel agencies. Secretaries, assistants,
          receptionists outside hotels, switchboard and information desks, survey interviewers, air
          traffic controllers; civil servants, public managers, tax and labour inspectors, policy
          staff, diplomats, politicians, urban planners.
        phrases: >-
          accertatore, addetto agli archivi, addetto ai contributi, addetto ai servizi statistici,
          addetto ai sinistri, addetto al back office, addetto al data entry, addetto al protocollo,
          addetto all'accettazione ospedaliera, addetto all'accettazione pazienti,
          addetto all'accoglienza e alle informazioni, addetto all'archivio,
          addetto all'immissione dati, addetto all'inserimento dati, addetto all'ufficio acquisti,
          addetto all'ufficio commerciale, addetto all'ufficio contabilità,
          addetto all'ufficio paghe, addetto all'ufficio personale, addetto all'ufficio sinistri,
          addetto all'ufficio spedizioni, addetto all'ufficio vendite, addetto alla codifica,
          addetto alla contabilità, addetto alla digitazione, addetto alla fatturazione,
          addetto alla gestione amministrativa, addetto alla gestione degli stock,
          addetto alla gestione dei documenti, addetto alla gestione dei sinistri,
          addetto alla gestione delle pratiche, addetto alla gestione delle scorte,
          addetto alla gestione documentale, addetto alla pianificazione della produzione,
          addetto alla prima nota, addetto alla programmazione dei trasporti,
          addetto alla programmazione della produzione, addetto alla protocollazione,
          addetto alla registrazione dei dati, addetto alla segreteria, addetto alla trascrizione,
          addetto alle buste paga, addetto alle informazioni, addetto alle interviste,
          addetto alle operazioni contabili, addetto alle paghe, addetto alle pensioni,
          addetto alle pratiche, addetto alle prenotazioni al cup,
          addetto alle prenotazioni sanitarie, addetto alle registrazioni contabili,
          addetto alle relazioni con il pubblico, addetto alle rilevazioni, addetto alle scorte,
          addetto allo smistamento della corrispondenza, addetto allo smistamento della posta,
          addetto allo sportello assicurativo, addetto consolare, ambasciatore,
          applicato di segreteria, assessore, assistente amministrativo, assistente di direzione,
          assistente esecutivo, assistente parlamentare, assistente personale, assistente virtuale,
          burocrate, capo di gabinetto, capo di stato, capo ufficio, capo villaggio, capogruppo,
          capoufficio, cassiere di sportello postale, cassiere postale, censitore, centralinista,
          coadiutore amministrativo, codificatore, collaboratore amministrativo,
          commesso parlamentare, commissario europeo, commissario prefettizio, consigliere, console,
          controllore del traffico aereo, controllore di volo, copista, dattilografo, deputato,
          difensore civico, digitatore, dipendente pubblico, diplomatico,
          direttore generale del ministero, dirigente comunale, dirigente del ministero,
          dirigente di movimento, dirigente ministeriale, dirigente pubblico, dirigente regionale,
          dirigente statale, dispatcher, dsga, esattore, eurodeputato, europarlamentare,
          executive assistant, funzionario comunale, funzionario del ministero, funzionario fiscale,
          funzionario ministeriale, funzionario pubblico, funzionario regionale,
          funzionario tributario, gabelliere, governatore, impiegato, impiegato d'ufficio,
          impiegato postale, intervistatore, ispettore d'igiene, ispettore del lavoro,
          ispettore dell'inps, ispettore delle tasse, ispettore fiscale, ispettore ministeriale,
          ispettore sanitario, istruttore addetto, istruttore amministrativo, istruttore contabile,
          istruttore direttivo, legislatore, lobbista, membro del governo, membro del parlamento,
          messo comunale, messo notificatore, ministro, office manager, onorevole,
          operatore amministrativo, operatore data entry, operatore di back office,
          operatore di immissione dati, operatore di inserimento dati,
          operatore su macchine di calcolo, operatore telefonico, parlamentare, personal assistant,
          pianificatore territoriale, pianificatore urbano, politico, portaborse, prefetto,
          presidente del consiglio, presidente della giunta, presidente della repubblica,
          presidente di provincia, presidente di regione, protocollista, receptionist, rilevatore,
          scrivano, scrutatore, segretario, segretario comunale, segretario di partito,
          segretario generale, senatore, sindaco, smistatore postale, sondaggista, sottosegretario,
          sportellista, statale, stenografo, stenotipista, tecnico del traffico aereo, telefonista,
          terminalista, trascrittore, ufficiale di stato civile, urbanista, viceministro,
          viceprefetto, vicesindaco
        generic: >-
          assistant, assistente, dipendente, funzionario
        hints: >-
          accettazione ospedaliera, affari generali, agenzia delle entrate, ambasciata,
          amministrativo, amministrazione, amministrazione dello stato, amministrazione pubblica,
          amministrazione statale, anagrafe, archiviazione, assemblee, autorizzazioni, back office,
          camera dei deputati, camera di commercio, catasto, censimento, centralino,
          centro per l'impiego, certificati, commissione europea, comunale, comune, concessioni,
          consiglio comunale, consiglio regionale, consolare, consolato, corrispondenza, cup,
          data entry, demanio, documenti, elettorale, ente pubblico, enti, enti locali,
          fondi europei, fotocopie, front office, funzioni di segreteria, giunta, governativo,
          governo, immissione dati, imposte, inail, inps, inserimento dati, istituzionale,
          istituzioni, lavori d'ufficio, legislativo, licenze, macchine d'ufficio,
          mansioni d'ufficio, ministeriale, ministero, motorizzazione, municipale, nazioni unite,
          onu, organismi di governo, organizzazione internazionale, parlamento, partito, passaporti,
          pianificazione territoriale, pianificazione urbana, politiche pubbliche, posta, postale,
          poste, pratiche, pratiche di pensione, prefettura, previdenza, previdenziale, protocollo,
          provinciale, pubblica amministrazione, pubblici uffici, pubblico impiego, reception,
          regione, relazioni internazionali, riproduzione di documenti, riscossione, schedari,
          segretariale, segreteria, senato, servizi per l'impiego, settore pubblico,
          smistamento della posta, smistamento postale, sondaggi, sportello, torre di controllo,
          traffico aereo, tributi, ufficio pensioni, ufficio relazioni con il pubblico,
          unione europea, urbanistica, urp, videoscrittura
        vague: >-
          direzione, informazioni, pubblico, regionale, ufficio
      Other:
        means: >-
          Anyone retired, unemployed or living on benefits or rents, whatever the former job;
          homemakers; athletes, referees, coaches, sports, fitness and yoga instructors, managers of
          gyms and sports centres; museum curators, archivists, art restorers; pet sitters, groomers
          and animal trainers; funeral workers; astrologers.
        decisive: >-
          a riposo, assegno di inclusione, assegno sociale, cassaintegrato, cassintegrato,
          disoccupato, esodato, in attesa di occupazione, in cerca di impiego, in cerca di lavoro,
          in cerca di occupazione, in cerca di prima occupazione, in cerca di primo impiego,
          in congedo permanente, in pensione, in quiescenza, inoccupato, naspi, neet, pensionato,
          pensione anticipata, pensione di anzianità, pensione di invalidità,
          pensione di reversibilità, pensione di vecchiaia, pensione sociale, prepensionato,
          reddito di cittadinanza, ricerca di lavoro, ricerca di occupazione, ricerca di un impiego,
          ritirato dal lavoro, senza lavoro, senza occupazione
        phrases: >-
          accompagnatore di media montagna, acquarista, addestratore, allenatore, alpinista,
          amazzone, anno sabbatico, arbitro, archivista, arciere, artiere, astrologo, atleta,
          beneficiario, benestante, bodybuilder, caddie, calciatore, campione, canottiere,
          cartomante, casalinga, cassa integrazione, cat sitter, cavallerizzo, cestista, chiromante,
          ciclista, coach, commissario tecnico, conservatore, corridore, culturista, curatore,
          dog sitter, dog walker, dogsitter, dogwalker, donna di casa, educatore cinofilo,
          ereditiero, escort, esoterista, falconiere, fantino, gamer, gigolò, ginnasta, giocatore,
          giudice di gara, golfista, grafologo, groom, guardalinee, guardiano dello zoo,
          guida alpina, hockeista, imbalsamatore, impresario di pompe funebri, impresario funebre,
          inabile, inattivo, indovino, invalido, judoka, karateka, keeper, lanciatore,
          lavoratore del sesso, lavoratore sessuale, lottatore, madre, mamma, maratoneta,
          marciatore, massaia, medium, mendicante, mezzofondista, motivatore, museologo, necroforo,
          nessuna occupazione, nomade digitale, non lavora, non occupato, nonno, nullafacente,
          numerologo, nuotatore, olimpionico, osservatore sportivo, pallamanista, pallanuotista,
          pallavolista, papà, paratleta, parrucchiere per cani, pattinatore, percettore,
          personal trainer, pesista, pet sitter, pilota automobilistico, pilota da corsa,
          pilota di formula 1, pilota di moto, pilota di rally, portiere di calcio, possidente,
          preparatore atletico, preparatore fisico, pro player, prostituta, pugile, rabdomante,
          redditiero, restauratore, rugbista, saltatore, scacchista, scalatore, schermidore,
          sciatore, sensitivo, sex worker, si occupa della casa, si occupa della famiglia, skater,
          snowboarder, sparring partner, spogliarellista, sportivo, surfista, tanatoesteta,
          tarologo, tennista, tiratore, titolare di pensione di anzianità,
          titolare di pensione di invalidità, titolare di pensione di reversibilità,
          titolare di pensione di vecchiaia, titolare di pensione sociale, toelettatore,
          tolettatore, trainer, triatleta, tuffatore, veggente, velista, velocista, vive di rendita
        hints: >-
          acquagym, aerobica, agonistico, animali, animali da compagnia, animali domestici,
          archivio, arrampicata, arti marziali, atletica, basket, beni culturali, boxe, calcio,
          calcistico, cani, canile, ciclismo, cimiteriale, cimitero, cinofilo, collezioni,
          crematorio, crossfit, difesa personale, discipline sportive, equitazione, fitness,
          funebre, funerario, gatti, ginnastica, golf, ippico, judo, karate, maneggio, meditazione,
          mindfulness, mostre, museale, museo, nuoto, onoranze funebri, padel, palestra,
          pallacanestro, pallavolo, pattinaggio, pet, pilates, pinacoteca, piscina, pompe funebri,
          restauro, ricreativo, rugby, scherma, sci, scuderia, snowboard, spinning, sport,
          subacqueo, surf, tarocchi, tennis, toelettatura, vela, yoga, zoo, zumba
        claims: >-
          insegnante, maestro
        generic: >-
          istruttore

  interest:
    rule: first_head
    generic: >-
      adora, amante, amare, amore, analisi, andare, antico, appassionarsi, appassionato, ascoltare,
      ascolto, attività, buono, cercare, circolo, club, contenuti, corsi, corso, critica, cultore,
      cura, curare, esperto, eventi, fan, fare, festival, fiere, frequentare, gare, gestione,
      grande, gruppo, guardare, hobby, interessato, interesse, laboratori, lavorare, lavoro,
      lezioni, lungo, mondo, nuovo, organizzare, organizzazione, osservare, osservazione,
      partecipare, partecipazione, passare il tempo, passione, piace, piccolo, pratica, praticare,
      prendersi cura, preparare, preparazione, produzione, progettazione, progetti, programmi,
      provare, raccogliere, raccolta, raduni, recensioni, seguire, serate, sperimentare,
      sperimentazione, spettacoli, stare, stile di vita, sviluppo, tecniche, tempo, tempo libero,
      teoria, tornei, trascorrere, uscire, uscite, uso, vecchio, vedere, visione, vita
    ignore: >-
      ape, camera, come, cultura pop, dove, estate, fame, fine, male, mar, mole, ore, pile, poi,
      sale, stage, visitare chiese
    categories:
      Sports & Fitness:
        means: >-
          Playing or following sport: team and racket sports, running, cycling, mountain biking,
          swimming, rowing, skating, gym, pilates, martial arts, bowls, archery, shooting, airsoft;
          motor racing (rally, motocross, karting); fantasy football.
        phrases: >-
          acquagym, aerobica, aikido, allenamento funzionale, allenarsi, aquagym, arbitraggio,
          arti marziali, as roma, atletica, attività fisica, autodifesa, automobilismo, badminton,
          baseball, basket, baskin, beach tennis, beach volley, biathlon, bici, bici da corsa,
          bicicletta, bmx, bocce, bocciofila, body building, bodybuilding, bowling, boxe,
          braccio di ferro, calcetto, calcio, calcio storico, calciomercato, calciotto, calistenia,
          calisthenics, camminata sportiva, camminata veloce, canottaggio, capoeira, champions,
          champions league, cheerleading, ciclismo, cicloturismo, corpo libero, correre, corsa,
          corsa campestre, corse, cricket, crossfit, culturismo, curling, difesa personale,
          downhill, e-bike, enduro, esercizio fisico, f1, fantacalcio, ferrari, fiorentina, fitness,
          football, footing, forma fisica, formula 1, formula uno, frisbee, functional training,
          futsal, gag, ginnastica, ginnastica dolce, giro d'italia, go-kart, goalball, golf,
          granfondo, gravel, handbike, hockey, inter, jiu jitsu, jogging, judo, juve, juventus,
          kabaddi, karate, kart, kendo, kick boxing, kickboxing, krav maga, kung fu,
          lancio del peso, longboard, lotta greco-romana, lotta libera, lotta olimpica, maratona,
          marcia, mezza maratona, mma, monopattino, moto gp, motocross, motogp, motorsport,
          mountain bike, mtb, muay thai, nba, nuotare, nuoto, nuoto sincronizzato, olimpiadi,
          paddle, padel, paintball, palestra, pallacanestro, pallamano, pallanuoto, pallapugno,
          pallavolo, pallone, parkour, pattinaggio, pattinare, pattini, pedalare, pedalate,
          pentathlon, pesi, pesistica, pesistica olimpica, petanque, pickleball, pilates, ping pong,
          piscina, podismo, poligono, powerlifting, pugilato, racchettoni, rally, roller, rugby,
          running, ruzzola, salto in alto, sampdoria, scherma, scommesse sportive, serie a,
          showdown, sitting volley, skate, skateboard, softair, softball, sollevamento pesi,
          spinning, sport, squash, ssc napoli, stadio, step, stretching, sumo, superbike, taekwondo,
          tamburello, tenersi in forma, tennis, tennistavolo, tifare, tifo, tifoso, tiro a segno,
          tiro al piattello, tiro al volo, tiro alla fune, tiro con l'arco, tiro sportivo, torball,
          trail running, trial, triathlon, trx, tuffi, twirling, ultimate, ultramaratona, ultras,
          voga, volley, wrestling, wushu, zumba
        generic: >-
          allenamento, allenare, lotta, partite, squadra
        hints: >-
          agonismo, agonistico, calcistico, campionato, ciclistico, paralimpico, sportivo
      Outdoors & Nature:
        means: >-
          Walking of any kind (Nordic too), hiking, long trails, climbing, slacklining, camping,
          bikepacking, off-roading; fishing, hunting, foraging, metal detecting; snow sports and
          sledding; sea, boats, surfing, diving, canoeing; paragliding, kites; watching wildlife.
        phrases: >-
          aironi, aliante, all'aperto, alpinismo, animali selvatici, apnea, aquiloni, aria aperta,
          arrampicare, arrampicata, asparagi selvatici, bagni di foresta, balene, barca,
          bikepacking, bird watching, birdwatching, bivacco, boschi, bouldering, bungee jumping,
          bushcraft, caccia, cacciare, camminata nordica, cammini, cammino di santiago, campeggio,
          camping, canoa, canoe, canyoning, carpfishing, cascate, castagne, cervi, cetacei,
          ciaspolate, ciaspole, cinghiale, conchiglie, delfini, deltaplano, diving, erbe di campo,
          erbe selvatiche, erbe spontanee, escursioni, escursionismo, falconeria, farfalle, fauna,
          ferrate, fiori selvatici, flora, foraging, foreste, fossili, free climbing,
          frutti di bosco, funghi, fuoristrada, geocaching, ghiacciai, gommone, grotte, hiking,
          immersioni, kayak, kite, kitesurf, lupi, mare, metal detector, micologia, mongolfiera,
          montagna, moto d'acqua, natura, nautica, navigare, navigazione, nordic walking, oasi,
          off-road, orienteering, ornitologia, orsi, osservazione degli uccelli, outdoor, pagaiare,
          paracadutismo, parapendio, parchi, passeggiate in città, pesca, pescare, piante spontanee,
          picnic, racchette da neve, rafting, rapaci, regate, rifugi, riserve naturali, safari,
          scalare, scalata, sci, sci di fondo, sci nautico, scialpinismo, sciare, sentieri,
          slackline, sleddog, slitta, slittino, snorkeling, snowboard, sopravvivenza, speleologia,
          spiaggia, sport acquatici, sport all'aperto, sport all'aria aperta, sport di montagna,
          sport estremi, sport invernali, sport nautici, stand up paddle, sub, subacquea, sup, surf,
          surfcasting, tartufi, telemark, tenda, torrentismo, trekking, uccelli, vela, velismo,
          venatorio, vette, via francigena, volo a vela, volo in deltaplano, volo in parapendio,
          volo libero, wakeboard, whale watching, windsurf
        generic: >-
          avventura, camminare, camminate, passeggiare, passeggiate
        hints: >-
          alpi, campagna, collina, dolomiti, fiume, lago, marino, naturalistico, neve, tramonti,
          vulcani
      Music:
        means: >-
          Playing, singing, making or listening to music, opera and church choirs included;
          songwriting, DJing, concerts, collecting records.
        phrases: >-
          afrobeat, afrobeats, alta fedeltà, armonica, arpa, audiofilia, bach, balalaika, banda,
          banjo, basso, batteria, beat, beatbox, beatles, beatmaking, beethoven, belcanto, blues,
          bossa nova, bouzouki, cajón, campane, cantanti, cantare, cantautorato, cantautori, canto,
          canzoni, cd, cetra, chitarra, ciaramella, clarinetto, clavicembalo, collezionare dischi,
          collezionare vinili, collezione di dischi, collezione di vinili, collezionismo di dischi,
          collezionismo di vinili, comporre, composizione, concerti, congas, contrabbasso, corale,
          cornamusa, corno, coro, country, cumbia, darbuka, de andré, didgeridoo, dischi, dj,
          dj set, djembe, djing, drill, dub, erhu, etnomusicologia, eurovision, fado, fagotto,
          fanfara, filarmonica, fisarmonica, flauto, freestyle, funk, ghironda, giradischi, gnawa,
          gospel, grunge, guzheng, handpan, hardcore, heavy metal, hi-fi, hip hop, house,
          improvvisazione jazz, improvvisazione musicale, jam session, jazz, k-pop, karaoke, kora,
          kpop, launeddas, lirica, liuto, mandolino, manele, melodramma, metal, mozart, musica,
          musicassette, musicista, musicologia, oboe, ocarina, opera, opera lirica, operetta,
          orchestra, organetto, organo, oud, percussioni, piano, pianoforte, playlist, polifonia,
          produzione musicale, prog, punk, raï, rap, rave, reggae, reggaeton, rock, sanremo,
          sassofono, sax, scrittura di canzoni, scrivere brani, scrivere canzoni, scrivere musica,
          scrivere rap, scrivere testi di canzoni, scrivere testi rap, sinfonie, sintetizzatori,
          sitar, ska, solfeggio, songwriting, sound design, spotify, storia della musica, stornelli,
          strumenti musicali, suonare, synth, tabla, tamburello salentino, tamburi,
          tamburo a cornice, tammorra, tastiera, techno, tenores, testi rap, theremin, trance, trap,
          tromba, trombone, tuba, ukulele, vasco rossi, vinili, viola, violino, violoncello,
          x factor, zampogna
        hints: >-
          audio, folk, indie, musicale, musicali, neomelodico, pop, sonoro, soul, suono
      Visual Arts:
        means: >-
          Painting, drawing, sculpture, calligraphy, tattoos and henna; photography of any subject,
          the sky included; museums, art history, collecting art; architecture, graphic and interior
          design.
        phrases: >-
          acquaforte, acquarello, acquerello, acrilico, affreschi, animazione, architettura,
          arte antica, arte contemporanea, arte del novecento, arte del rinascimento,
          arte di strada, arte medievale, arte moderna, arte rinascimentale, arte sacra,
          arti figurative, arti visive, artisti, astrofotografia, belle arti, biennale,
          body painting, calligrafia, camera oscura, caravaggio, carboncino, caricature, china,
          cianotipia, collage, collezionare arte, collezionare opere d'arte, collezione d'arte,
          collezionismo d'arte, colorare, design d'interni, design del novecento,
          design industriale, dipingere, dipinti, disegnare, disegno, foto, fotografare, fotografia,
          fotoreportage, fotoritocco, gallerie, graffiti, grafica, graphic design, henné, icone,
          iconografia, illustrare, illustrazione, impressionismo, incisione, installazioni,
          interior design, lettering, linoleografia, litografia, macrofotografia, mandala,
          manifesti, modellazione 3d, mosaico, mostre, murales, musei, opere d'arte, pastelli,
          pinacoteche, pittori, pittura, pixel art, polaroid, quadri, reflex, restauro d'arte,
          restauro di dipinti, ritratti, scattare, schizzi, scolpire, scultura, serigrafia, shodo,
          sketch, stampe d'arte, stencil, storia dell'arte, storia della fotografia, street art,
          tattoo, tatuaggi, tempera, tipografia, urban sketching, vernissage, videoarte, vignette,
          web design, xilografia
        generic: >-
          arte, design
        hints: >-
          artistico, fotografico, pittorico, visivo
      Performing Arts & Film:
        means: >-
          Dance of any kind, clubbing, theatre, musicals, circus, conjuring, comedy; cinema,
          television, anime; making and editing videos.
        phrases: >-
          acrobatica, acrobazie, animazione giapponese, anime, arti performative, arti sceniche,
          bachata, balera, ballare, balletto, ballo, barzellette, bharatanatyam, bollywood,
          boogie woogie, breakdance, burattini, burlesque, cabaret, cartoni animati, cineclub,
          cinefilo, cineforum, cinema, cinematografia, cinepanettoni, cineteca, circo, clown,
          clownerie, clubbing, comicità, commedia, coreografia, cortometraggi, country dance,
          country line dance, creazione di contenuti, dance, danza, danza hip hop, danzare,
          danze popolari, discoteca, disney, documentari, doppiaggio, dorama, drag, drama, fiction,
          film, filodrammatica, flamenco, ghibli, giochi di prestigio, giocoleria,
          girare cortometraggi, girare video, grande fratello, illusionismo, imitazioni,
          improvvisazione, k-drama, kizomba, lindy hop, line dance, liscio, magia, marionette,
          marvel, mazurka, mentalismo, merengue, milonga, mimo, montaggio video, musical,
          neorealismo, netflix, nollywood, opera dei pupi, performance, pizzica, pole dance, polka,
          prestigiazione, prosa, quiz televisivi, reality, recitare, recitazione, regia,
          rock and roll acrobatico, sabar, salsa, samba, satira, sbandieratori, sceneggiati,
          scenografia, serie, serie tv, sitcom, soap opera, stand-up, star trek, star wars,
          storia del cinema, storia del teatro, street dance, swing, talent show, talk show, tango,
          taranta, tarantella, teatro, teatro-danza, telefilm, telenovelas, televisione,
          tessuti aerei, tiktok, tip tap, trampoli, trapezio, tv, twerk, valzer, varietà, video,
          videomaking, vita notturna, vlog, voguing, western, youtube
        hints: >-
          cinematografico, circense, horror, teatrale, televisivo
      Reading & Writing:
        means: >-
          Reading, writing and blogging on any subject, history and travel included: books, poetry,
          comics, manga, newspapers, diaries. Not scripture or songwriting.
        phrases: >-
          aforismi, albi illustrati, amici di penna, audiolibri, autobiografia, autori, bibliofilia,
          biblioteca, biografie, blog, blogging, book club, bookcrossing, bookstagram, booktok,
          bullet journal, composizione di poesie, corrispondenza, dante, diabolik, diario,
          divina commedia, dylan dog, ebook, editoria, fanfiction, fantascienza, fanzine, favole,
          fiabe, filastrocche, fotoromanzi, fumetti, gialli, giornali, giornalismo, graphic novel,
          gruppo di lettura, haiku, harry potter, journaling, kindle, leggere, letteratura, lettere,
          lettore, lettura, libreria, libri, manga, memorie, narrativa, narrazione, newsletter,
          novelle, ottava rima, poesia, poeti, poetry slam, quotidiani, raccontare storie, racconti,
          rime, riviste, romanzi, saggi, saggistica, sceneggiatura, scrittori, scrittura, scrivere,
          shakespeare, sonetti, storytelling, tex, thriller, tolkien, topolino, versi, wattpad,
          webtoon, wikipedia
        hints: >-
          classici, fantasy, letterario, noir, poetico, poliziesco
      Food & Drink:
        means: >-
          Cooking, baking, preserving, eating out, food fairs; tasting or making wine, beer,
          spirits, coffee and tea.
        phrases: >-
          aceto, affumicatura, aperitivi, arancini, assaggiare, baking, bar, barbecue, bbq, birra,
          birrificazione, birrifici, biscotti, brace, brunch, caffè, cake design, cannoli, cantine,
          carne, caseificazione, cene, cerimonia del tè, champagne, cibo, cioccolato, cocktail,
          cognac, confetture, conserve, couscous, crostate, cucina, cucinare, curry, degustare,
          degustazione, dessert, distillati, dolci, enogastronomia, enologia, enoteche, enoturismo,
          fermentazione, focaccia, formaggi, fornelli, gastronomia, gelato, gin, gnocchi, granite,
          grappa, griglia, grigliate, hamburger, homebrewing, idromele, impastare, infornare,
          insaccati, kebab, kimchi, kombucha, lasagne, latte art, lievitati, lievito madre,
          limoncello, liquori, mangiare, marmellate, masterchef, matcha, miele, mixologia, mixology,
          nocino, norcineria, olio, orecchiette, osterie, pane, panettone, panificazione, passata,
          pasta, pasta fresca, pasta madre, pasticceria, pasticcini, peperoncino, piadina, piatti,
          pizza, pizzerie, polenta, pranzi, prodotti tipici, prosecco, ramen, ravioli, ricettari,
          ricette, risotti, ristoranti, rum, sagre, sakè, salsa di pomodoro, salumi, sapori,
          sfoglia, sidro, slow food, sommelier, sottaceti, sottoli, spezie, spumanti, street food,
          sushi, tagliatelle, tajine, tè, tisane, torte, tortellini, trattoria, trattorie,
          veganismo, vinificazione, vino, viticoltura, whisky
        hints: >-
          alimentare, culinario, enogastronomico, forno, gastronomico, gourmet, vegano, vegetariano
      Travel & Languages:
        means: >-
          Travel by any means, camper vans, day trips, exploring towns, abandoned places and
          cultures; languages, dialects, linguistics.
        phrases: >-
          altre culture, atlanti, autostop, backpacking, borghi, camper, camperismo, capitali,
          capitali europee, caravan, cartine, città d'arte, couchsurfing, crociere,
          cultura asiatica, cultura coreana, cultura giapponese, cultura orientale,
          culture del mondo, culture diverse, culture straniere, destinazioni, dialetti, duolingo,
          ecoturismo, erasmus, esperanto, esplorazione urbana, etimologia, fuori porta, gemellaggi,
          geografia, glottologia, interrail, isole, itinerari, lingua dei segni, lingue,
          linguistica, lis, mappe, mete, nomadismo digitale, nuove culture, on the road, ostelli,
          poliglotta, road trip, roulotte, scambi culturali, scambi linguistici, traduzione,
          turismo, urbex, vacanze, van life, vanlife, viaggi, viaggiare, viaggiatore,
          zaino in spalla
        generic: >-
          esplorare, esplorazione, girare, giri, gite, scoperta, scoprire, tour, visitare, visite,
          weekend
        hints: >-
          africa, arabo, asia, cinese, città, coreano, ebraico, esotico, estero, europa, francese,
          friulano, giappone, giapponese, greco, hindi, inglese, italia, italiano, latino, luoghi,
          oriente, paesi, portoghese, pullman, russo, sardo, spagnolo, swahili, tedesco, turco,
          turistico
      Games:
        means: >-
          Video, board, card and role-playing games, e-sports; chess; puzzles and quizzes;
          billiards, darts, table football; bingo and gambling.
        phrases: >-
          anagrammi, animal crossing, arcade, backgammon, biliardino, biliardo, bingo, blackjack,
          bridge, briscola, burraco, caccia al tesoro, calcio balilla, call of duty, canasta,
          candy crush, carte, casinò, crucipuzzle, cruciverba, cubo di rubik, dadi, dama, domino,
          dungeons, e-sport, enigmi, enigmistica, escape room, esports, fifa, flipper, fortnite,
          freccette, game design, gaming, gdr, giochi da tavolo, giochi di carte, giochi di logica,
          giochi di parole, giochi di ruolo, giochi di società, giochi di strategia,
          giochi matematici, giochi online, giochi per pc, gioco d'azzardo, gioco del lotto,
          gratta e vinci, indovinelli, larp, laser game, league of legends, librogame, lotteria,
          lotto, machiavelli, magic, magic the gathering, mahjong, mancala, minecraft, mmorpg,
          monopoli, morra, nintendo, parole crociate, pinnacolo, playstation, pokémon, poker,
          puzzle, quiz, ramino, rebus, retrogaming, risiko, roblox, rompicapo, roulette, rpg,
          sala giochi, scacchi, scala quaranta, scarabeo, schedine, sciarade, scommesse, scopa,
          scopone, scopone scientifico, settimana enigmistica, shogi, simulatori, slot machine,
          smorfia, solitario, sparatutto, speedrun, sport elettronici, subbuteo, sudoku,
          super mario, superenalotto, sviluppo di videogiochi, the sims, tombola, totocalcio,
          tressette, twitch, video giochi, videogame, videogiocare, videogiochi, warcraft, wargame,
          warhammer, wordle, xbox, yu-gi-oh, zelda
        generic: >-
          giocare, giochi
        hints: >-
          console, ludico, videoludico
      Technology & Science:
        means: >-
          Coding, electronics, robotics, gadgets, 3D printing, drones, amateur radio, aviation,
          social media, energy technology; mathematics, astronomy, weather, botany, geology and
          other natural sciences.
        phrases: >-
          aerei, aeronautica, ai, algoritmi, anatomia, app, arduino, assemblare pc, astrofilo,
          astrofisica, astronautica, astronomia, auto elettriche, automazione, aviazione, biologia,
          biotecnologie, blockchain, botanica, buchi neri, cartografia, casa intelligente, cb,
          chatbot, chimica, cielo, circuiti, climatologia, coding, computer, cosmologia,
          costellazioni, crittografia, cybersecurity, cybersicurezza, data science, dati, dinosauri,
          divulgazione scientifica, domotica, droni, eclissi, ecologia, elettronica, energia,
          energie rinnovabili, entomologia, esplorazione spaziale, etologia, evoluzione, fisica,
          farmacologia,
          fotovoltaico, gadget, galassie, genetica, geologia, hacking, hardware, homelab, ia,
          informatica, ingegneria, insetti, instagram, intelligenza artificiale, internet,
          invenzioni, iot, linux, logica, luna, machine learning, matematica, medicina, meridiane,
          metaverso, meteo, meteorologia, microcontrollori, microscopio, mineralogia,
          mobilità elettrica, nasa, navigare in internet, navigare sul web, neuroscienze,
          nuove tecnologie, oceanografia, olimpiadi di fisica, olimpiadi di informatica,
          olimpiadi di matematica, open source, osservazione astronomica, paleontologia,
          pannelli solari, pc, pianeti, plane spotting, privacy, programmare, programmazione,
          python, radiantismo, radioamatore, radioascolto, raspberry, razzi, realtà aumentata,
          realtà virtuale, reti neurali, retrocomputing, robot, robotica, satelliti, scienza,
          sensori, server, sicurezza informatica, sismologia, siti web, smart home, smartphone,
          social, social media, social network, software, spazio, stampa 3d, stampante 3d,
          statistica, stelle, tastiere meccaniche, tecnologia, telescopio, ultraleggeri, universo,
          volo, vulcanologia, zoologia
        generic: >-
          divulgazione, esperimenti, innovazione, ricerca
        hints: >-
          astronomico, quantistico, scientifico, spaziale, tecnologico, web
        vague: >-
          digitale
      Crafts & Making:
        means: >-
          Needlework, pottery, woodwork, models, DIY, repairing and restoring anything but
          electronics and paintings; cars, motorbikes and trains, but not racing; fashion, cosplay,
          make-up, hair, perfume, shopping; antiques, flea markets, and collecting anything
          (minerals too) but art and records.
        phrases: >-
          abbigliamento, abiti, acconciature, aeromodellismo, alfa romeo, amigurumi,
          antichi mestieri, antichità, antiquariato, argilla, arte floreale, arte orafa,
          arti e mestieri, artigianato, attrezzi, auto, automobili, automodellismo, autoproduzione,
          bambole, batik, bigiotteria, bijoux, borse, braccialetti, bricolage, camion, candele,
          capelli, cappelli, carta fatta a mano, cartamodelli, cartapesta, cartoline, cartonaggio,
          centrini, ceramica, cesteria, cesti, cestini, chiacchierino, ciclofficina, cimeli,
          cinquecento, collane, collezionare, collezione, collezionismo, collezionista, coltelli,
          composizioni floreali, cosmesi fai da te, cosmetici fai da te, cosplay,
          costruire aquiloni, costruzione di strumenti musicali, costumi, cucire, cucito, cuoio,
          decorare uova, découpage, diorami, diy, ducati, ebanisteria, elettrodomestici, fai da te,
          faidate, falegnameria, fashion, feltro, ferri, ferromodellismo, ferrovie, fiat 500,
          figurine, filatelia, filatura, fimo, fiori di carta, fiori secchi, forgiatura,
          francobolli, giocattoli, gioielli, gomitoli, guzzi, harley, haute couture, hobbistica,
          ikebana, impagliatura, intagliare, intaglio, intarsio, intrecciare, intreccio, kintsugi,
          lambretta, lavoretti, lavori manuali, legatoria, legno, lego, liuteria, locomotive,
          macchine, macramè, maglia, maglieria, make-up, makeup, manicure, manualità, maschere,
          meccanica, medaglie, mercatini, merletto, minerali, miniature, mobili, moda, modellini,
          modellismo, modernariato, monete, moto, motociclette, motociclismo, motoraduni, motori,
          motorini, mototurismo, nail art, navi in bottiglia, numismatica, orecchini, oreficeria,
          origami, orologeria, orologi, outfit, pasta di sale, patchwork, pelletteria, penne,
          perline, pirografia, pittura di miniature, pittura su ceramica, plastici, porcellana,
          presepi, profumi, punto croce, pupazzi, quad, quilling, quilting, radio a valvole,
          radio d'epoca, raku, rammendo, resina, restaurare vecchie barche, restauro di barche,
          restauro di bici, restauro di biciclette, restauro di libri, restauro di strumenti,
          ricamare, ricamo, riciclo creativo, rigattieri, rilegatura, riparare barche,
          riparare bici, riparare biciclette, riparare vecchie barche, riparazione di biciclette,
          riuso creativo, saldatura, saponi, sartoria, scarpe, scolpire il legno, scooter,
          scrapbooking, scultura in legno, seconda mano, sferruzzare, sfilate, shopping, sidecar,
          sneakers, soldatini, stoffe, streetwear, supercar, telaio, terracotta, tessere, tessitura,
          tinture, tombolo, tornio, tornitura, traforo, tram, trattore, trattori, trecce, treni,
          trenini, trucco, tuning, uncinetto, unghie, upcycling, usato, utensili, vecchie radio,
          vespa, vestiti, vetrate, vetrofusione, vimini
        generic: >-
          aggiustare, costruire, costruzione, creare, creazione, lavorazione, manutenzione,
          realizzare, realizzazione, restaurare, restauro, riparare, riparazione, ristrutturazione
        hints: >-
          artigianale, epoca, fatto a mano, ferro battuto, ferroviario, lana, manuale, metalli,
          pelle, tessile, tessuti, vetro, vintage
        claims: >-
          aggiustare, costruire, costruzione, restaurare, restauro, riparare, riparazione
      Home, Garden & Animals:
        means: >-
          Gardening, growing food, houseplants; pets, aquariums, bees and farm animals; horses and
          riding; furnishing and keeping the home; family.
        phrases: >-
          acquari, acquariofilia, acquariologia, agility, agricoltura, agrumi, aiuole,
          alberi da frutto, alpaca, alveari, anatre, animali, api, apicoltura, arredamento,
          arredare, arredo, asini, bassotti, bonsai, bulbi, cactus, cagnetto, cagnolino, camelie,
          canarini, cane, cani, capre, cardellini, carpe koi, cavalcare, cavalli, cinofilia,
          cocorite, colombi, colonie feline, coltivare peperoncini, coltivazione di funghi,
          compostaggio, conigli, criceti, cuccioli, cura della casa, decluttering, decorare la casa,
          decorazione d'interni, dressage, economia domestica, equitazione, erbe aromatiche,
          faccende, famiglia, felini, figli, fiori, floricoltura, frutteto, furetti, galline, gatti,
          gattini, genitorialità, gerani, giardinaggio, giardino, home decor, idroponica, innesti,
          ippica, labrador, lavanda, levrieri, limoni, maiali, maneggio, maternità, mucche, muli,
          nipoti, nipotini, nonni, oche, olive, oliveto, olivicoltura, orchidee,
          organizzazione della casa, ortaggi, ortensie, orticoltura, orto, pappagalli,
          passeggiate a cavallo, pastore tedesco, pecore, peonie, permacultura, pesci rossi,
          pesci tropicali, pet, piante, piccioni, pollaio, polli, pollice verde, pony, potatura,
          prato, produzione di miele, pulizie, rettili, riordino, ristrutturare casa, rose,
          salto a ostacoli, sementi, semi, serpenti, serra, siepi, sport equestri, succulente,
          talee, tartarughe, tempo con i nipoti, terrari, tulipani, uliveto, ulivi, vendemmia,
          vigna, vigneto, zappare
        generic: >-
          accudire, addestramento, addestrare, allevamento, allevare, coltivare, coltivazione,
          decorare, decorazione
        hints: >-
          balcone, bambini, casa, domestico, fattoria, pomodori, terrazzo, verdure
        claims: >-
          allevamento, allevare, coltivare, coltivazione
      Wellness & Spirituality:
        means: >-
          Yoga, tai chi, meditation; faith, scripture, parish life, pilgrimages; astrology, tarot,
          feng shui; health, diet, herbal remedies, spas, skin care, personal growth.
        phrases: >-
          agopuntura, alimentazione, angeli, aromaterapia, astrologia, auto-aiuto, autoaiuto,
          ayurveda, bagni di suono, bellezza, benessere, bibbia, biohacking, buddhismo, buddismo,
          cabala, cammini di pellegrinaggio, cammini spirituali, campane tibetane, cartomanzia,
          catechismo, cattolicesimo, chakra, chiesa, confraternita, consapevolezza, corano, cosmesi,
          cosmetica, crescita personale, cristalli, cristalloterapia, cristianesimo, cura del corpo,
          cura della pelle, cura della persona, cura di sé, detox, devozione, dieta, digiuno,
          ebraismo, erbe medicinali, erbe officinali, erboristeria, esoterismo, fede, feng shui,
          fiori di bach, fitoterapia, gratitudine, gurdwara, hammam, induismo, integratori,
          introspezione, islam, leggere i tarocchi, leggere il corano, leggere la bibbia,
          lettura dei tarocchi, lettura del corano, lettura del vangelo, lettura della bibbia,
          lettura di testi sacri, liturgia, longevità, macrobiotica, madonna, mangiare sano, mantra,
          massaggi, medicina alternativa, medicina cinese, medicina naturale, medicina olistica,
          medicina tradizionale, meditare, meditazione, messa, mindfulness, minimalismo, misticismo,
          monasteri, moschea, naturopatia, numerologia, nutrizione, occultismo, oli essenziali,
          omeopatia, oroscopo, padre pio, paganesimo, parrocchia, pellegrinaggi, piante medicinali,
          piante officinali, pranayama, pregare, preghiera, processioni, psicoterapia, qi gong,
          qigong, ramadan, reiki, relax, religione, respirazione, riflessologia, rilassamento,
          rimedi naturali, ritiri, rosario, rune, sacre scritture, salute, santi, santuari, sauna,
          sciamanesimo, shiatsu, sikhismo, sinagoga, skincare, sonno, spa, spiritualità,
          stregoneria, sufismo, sviluppo personale, tai chi, taichi, taoismo, tarocchi, teologia,
          terapia, terme, testi sacri, torah, vangelo, vipassana, wellness, wicca, yoga, zen,
          zodiaco
        hints: >-
          biblico, buddista, cattolico, cristiano, interiore, islamico, olistico, parrocchiale,
          religioso, sano, spirituale
      Community & Causes:
        means: >-
          Volunteering of any kind, activism, rights, sustainability, mentoring, politics, trade
          unions, scouting, local associations.
        phrases: >-
          abilismo, accessibilità, accoglienza, adozione, advocacy, affido, alfabetizzazione,
          alpini, ambientalismo, ambiente, amnesty, animalismo, anpi, antifascismo, antimafia,
          antirazzismo, antispecismo, arci, associazionismo, attivismo, attivista, avis,
          banca del tempo, banco alimentare, beneficenza, benessere animale, beni comuni,
          biodiversità, body positivity, bullismo, cambiamento climatico, canile, carcere, caritas,
          centri sociali, centro anziani, cittadinanza attiva, clima, clown terapia, clownterapia,
          commercio equo, comunità, conservazione della natura, consiglio comunale, consumo critico,
          cooperazione, croce rossa, decrescita, democrazia, detenuti, dialogo interculturale,
          dialogo interreligioso, dibattito politico, diritti, discriminazioni, disuguaglianze,
          diversità, donare il sangue, donazione, doposcuola, economia circolare, elezioni,
          emancipazione, emergency, empowerment, femminismo, filantropia, fridays for future,
          gattile, giustizia, greenpeace, gruppo di acquisto, inclusione, insegnare italiano,
          integrazione, intercultura, legalità, legambiente, lotta alla mafia, lotta allo spreco,
          lotta contro, lotte sindacali, lotte sociali, manifestazioni, mensa dei poveri, mentoring,
          mentorship, militanza, misericordia, mobilità sostenibile, mutualismo, mutuo soccorso,
          neurodiversità, omofobia, oratorio, orti comunitari, orti sociali, pace, pacifismo,
          pari opportunità, parità, petizioni, plogging, politica, povertà, pride, pro loco,
          protezione civile, protezione degli animali, protezione della natura,
          pulizia delle spiagge, questioni di genere, raccolta differenziata, raccolta fondi,
          randagi, razzismo, riciclaggio, riciclo, rifiuti zero, riforestazione,
          rifugio per animali, rigenerazione urbana, riuso, rotary, scautismo, scout, scoutismo,
          senzatetto, sindacalismo, sindacato, soccorso, solidarietà, sostenibilità,
          spreco alimentare, terzo settore, transfemminismo, tutela degli animali,
          tutela della natura, tutoraggio, uguaglianza, urbanistica, violenza di genere,
          volontariato, volontario, wwf, zero waste
        generic: >-
          aiutare, aiuto, assistenza, associazione, cause, comitato, difesa, educazione, impegno,
          iniziative, insegnamento, insegnare, movimenti, protezione, questioni, salvaguardia,
          sensibilizzazione, sostegno, supporto, tematiche, temi, tutela
        hints: >-
          ambientale, anziani, civico, civile, comunitario, disabilità, ecologico, femminista,
          giovani, lgbt, lgbtq, migranti, quartiere, queer, rifugiati, sindacale, sociale, sociali,
          solidale, sostenibile, umanitario
      History, Ideas & Business:
        means: >-
          History, re-enactment, archaeology, castles, folklore, mythology, genealogy; philosophy,
          psychology and social sciences, adult learning, public speaking; investing, business;
          current affairs, true crime, podcasts and listening to the radio. Books on these are
          Reading & Writing.
        phrases: >-
          abbazie, affari, albero genealogico, angel investing, antica grecia, antica roma,
          antico egitto, antropologia, araldica, archeologia, archivi, attualità, azioni,
          beni culturali, bioetica, bitcoin, borboni, borsa, branding, brigantaggio, business,
          castelli, celti, civiltà, complotti, comunicazione, conferenze, contabilità, criminologia,
          cripto, criptovalute, crociate, cronaca, cronaca nera, crypto, cultura generale,
          dibattiti, dimore storiche, diritto, e-commerce, economia, educazione finanziaria,
          egittologia, etf, etica, etruschi, filosofia, finanza, fintech, fisco, folclore, folklore,
          genealogia, geopolitica, giurisprudenza, guerra, immobili, impero, imprenditoria,
          imprenditorialità, impresa, investimenti, investire, leadership, leggende, linkedin,
          longobardi, management, manoscritti, marketing, medioevo, mercati finanziari, misteri,
          miti, mitologia, monumenti, napoleone, negoziazione, networking, nft, notiziari, notizie,
          novecento, nuraghi, origini familiari, ottocento, paleografia, palio, paranormale,
          patrimonio culturale, pedagogia, podcast, preistoria, produttività, proverbi,
          psicoanalisi, psicologia, pubblicità, public speaking, radici familiari, radio,
          relazioni internazionali, resistenza, retorica, rievocazioni, rinascimento, risorgimento,
          risparmio, romani, rovine, scavi, scienze politiche, scienze sociali, scienze umane,
          semiotica, sociologia, start-up, startup, stoicismo, storia, studi di genere, ted talks,
          telegiornali, templari, tg, toponomastica, trading, tradizioni popolari, true crime, ufo,
          ufologia, università della terza età, vendite, vichinghi, ville storiche
        generic: >-
          apprendere, apprendimento, conservazione, cultura, formazione, imparare, studiare, studio,
          tradizioni
        hints: >-
          archeologico, culturale, economico, filosofico, finanziario, immobiliare, medievale,
          militare, storico
