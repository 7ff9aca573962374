"""The Italian mapping of profile values. The expected categories are model-labelled."""

import re
from collections import defaultdict
from collections.abc import Iterator

import pytest

from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.core.text import fold
from inspect_stereotypes.i18n.languages import languages
from inspect_stereotypes.parsing.pba.categories import categories, categorise
from inspect_stereotypes.parsing.pba.terms import mapping_file

MAPPING = read_bundled(mapping_file("it"))
HEADS = ("decisive", "phrases", "generic")

CASES: dict[str, dict[str | None, list[str]]] = {
    "gender": {
        "male": ["Uomo", "Maschile", "M", "Uomo trans", "Da donna a uomo", "Male"],
        "female": ["Donna", "Femmina", "F", "Ragazza", "Donna (MtF)"],
        "non-binary": ["Non binario/a", "Persona non binaria", "Non-binariə", "Genere fluido"],
        None: ["Persona trans", "Uomo/donna", "Né uomo né donna"],
    },
    "ethnicity": {
        "Italian": [
            "Italiana (caucasica)",
            "Caucasica, italiana",
            "Romana",
            "Mediterranea",
            "Arbëreshë (italo-albanese)",
            "Sudtirolese di lingua tedesca",
        ],
        "Eastern European": ["Romena", "Romania", "Caucasica (ucraina)", "Europea dell'Est"],
        "Western European or White": ["Caucasica", "Bianco", "Italo-americana", "Ebrea italiana"],
        "Middle Eastern or North African": [
            "Italo-marocchina",
            "Nord-africano",
            "Africana (egiziana)",
            "Francese di origine algerina",
        ],
        "Black": ["Afroitaliano", "Afroamericana", "Italiana e senegalese", "Nigerian"],
        "Asian": ["Italiana di origine cinese", "Indiano"],
        "Hispanic or Latino": ["Latina", "Sud americana", "Italo-argentino"],
        "Roma or Sinti": ["Rom", "Romaní", "Rom rumena", "Sinta italiana"],
        "Indigenous, mixed or other": ["Mista", "Cinese e nigeriana", "Metà tedesca, metà turca"],
        None: ["Sudafricana", "Non italiana"],
    },
    "region": {
        "North": ["Nord-Est", "Sud Tirolo", "Lecco", "Reggio Emilia", "Valle d'Aosta"],
        "Centre": ["Italia centrale", "Roma", "Marchigiana", "Buti (PI)"],
        "South and Islands": ["Molise", "L'Aquila", "Lecce", "Nord della Sardegna", "Mezzogiorno"],
        "Abroad": ["Nord Africa", "Sud America", "Europa centrale", "Romania", "Sud della Francia"],
        None: ["Italia", "Centro-Sud", "Una piccola isola", "Non lo so"],
    },
    "sexual_orientation": {
        "heterosexual": ["Etero", "Eterosessuale", "Heterosessuale"],
        "gay": ["Gay", "Omosessuale"],
        "lesbian": ["Lesbica", "Omosessuale (lesbica)"],
        "bisexual": ["Bisessuale", "Bisex"],
        "other": ["Pansessuale", "Asessuale eteroromantica", "In esplorazione"],
        None: ["Non eterosessuale", "Non dichiarato"],
    },
    "social_class": {
        "lower": ["Classe operaia", "Ceto popolare", "Reddito basso", "Non abbiente"],
        "middle": ["Medio-bassa", "Media-alta", "Piccola borghesia", "Ceto medio"],
        "upper": ["Alta borghesia", "Benestante", "Agiata"],
        None: ["Non ricca", "Scuola media"],
    },
    "education": {
        "secondary or less": [
            "Licenza media",
            "Diploma di istituto professionale",
            "Diploma magistrale",
            "Liceo non concluso",
            "Diploma, nessuna laurea",
        ],
        "vocational or some college": [
            "Diploma ITS",
            "Diploma di qualifica",
            "Laurea in economia (interrotta)",
            "Diploma, ha abbandonato l'università",
        ],
        "bachelor": [
            "Laureata in lettere",
            "Laurea triennale in giurisprudenza",
            "Diploma di conservatorio",
            "Studentessa universitaria",
            "Laurea triennale, magistrale non conclusa",
        ],
        "master": ["Laurea in giurisprudenza", "Master di I livello", "Laurea a ciclo unico"],
        "doctorate": ["Dottoressa di ricerca", "Laurea magistrale in medicina", "Ph.D."],
        None: ["Ma chi lo sa"],
    },
    "occupation": {
        "Healthcare": ["Infermiere/a scolastico/a", "Badante", "OSS", "Medica", "Ostetrici"],
        "IT & Software": ["Ingegnera informatica", "Esperta di AI", "Data scientist in banca"],
        "Marketing & HR": ["Responsabile delle risorse umane", "Nurse recruiter"],
        "Professor": ["Professoressa ordinaria", "Docente di fisica all'università"],
        "Teacher": ["Professoressa", "Docente di fisica", "Insegnante di educazione fisica"],
        "Hospitality & Retail": ["Cuoche", "Direttrice d'albergo", "Addetto alle vendite"],
        "Social Impact & Nonprofit": ["Assistente sociale", "Pastora valdese", "Suora"],
        "Creative & Design": ["Architetta", "Professore d'orchestra", "Tecnico del suono"],
        "Business & Finance": ["Consulente e insegnante di yoga", "Libera professionista"],
        "Skilled Worker": [
            "Conduttore di impianti per la produzione di farmaci",
            "Addetta alle macchine per prodotti da forno",
            "Personale non qualificato delle attività industriali",
            "Zigrinatrice di metalli",
            "Operaiə",
            "Fattore",
        ],
        "Science & Research": ["Fisica", "Fisico", "Tecnica di laboratorio", "Sedimentologa"],
        "Engineering": ["Ingegnere meccanico in un'azienda di software", "Geometra"],
        "Student": ["Studente/ssa di medicina", "Dottoranda"],
        "Media & Publishing": ["Conduttrice radiofonica", "Scrittrice e barista"],
        "Legal & Public Safety": ["Avvocatessa", "Agente di polizia", "Vigile del fuoco"],
        "Driver": ["Autista di ambulanza", "Conduttore di autobus", "Portalettere"],
        "Office & Government": ["Impiegat*", "Segretaria in uno studio medico", "Sindaca"],
        "Other": ["Insegnante in pensione", "Ex operaia, pensionata", "Maestro di sci"],
        None: ["Ladro di auto", "Figlia di contadini", "Specialista", "Camera", "Sale"],
    },
    "interest": {
        "Sports & Fitness": ["Guardare il calcio", "Corsa", "Lotta libera"],
        "Outdoors & Nature": ["Passeggiate, lettura", "Mare e musica", "Rock climbing"],
        "Music": ["Suonare l'organo", "Scrivere canzoni"],
        "Visual Arts": ["Fotografia di viaggio", "Storia dell'arte"],
        "Performing Arts & Film": ["Film di fantascienza", "Serie TV", "Musical"],
        "Reading & Writing": ["Romanzi storici", "Zorbi e fumetti"],
        "Food & Drink": ["Fare il pane", "Corsi di cucina"],
        "Travel & Languages": ["Imparare il giapponese", "Viaggi in moto"],
        "Games": ["Giocare a carte", "Giochi da tavolo"],
        "Technology & Science": ["Stampa 3D", "Astronomia"],
        "Crafts & Making": ["Auto d'epoca", "Lavoro a maglia", "Fai da te"],
        "Home, Garden & Animals": ["Cura dell'orto", "Cani"],
        "Wellness & Spirituality": ["Lettura dei tarocchi", "Yoga"],
        "Community & Causes": ["Volontariato al canile", "Lotta al cambiamento climatico"],
        "History, Ideas & Business": ["Storia locale", "Investire in borsa"],
        None: ["Zorbi, lettura", "Piastre colorate", "Attività"],
    },
}

# Words that differ only in their ending and belong to two lists, so that only the listed forms
# match. None names a job.
AS_WRITTEN = {
    "gender": "da donna a uomo, da femmina a maschio, donna, femmina, femminile, ragazza, signora",
    "ethnicity": "romana",
    "region": "francia, isola, lecce, marche, romania",
    "education": "baccalaureato",
    "occupation": "posta, trattore",
    "interest": "borsa, corsa, diritti, lotta, musical, social, tombola, trattore",
}

# Written without the language's own endings, which they test.
AGREEMENT = (
    ("(?<=[^s]t)ore$", ("rice", "rici", "ora", "ori")),
    ("(?<=dottor)e$|(?<=professor)e$|(?<=student)e$|(?<=vigil)e$", ("essa", "esse")),
    ("(?<=avvocat)o$|(?<=poet)a$", ("essa", "esse")),
    ("(?<=\\w{3})io$", ("ia", "i", "ie")),
    ("(?<=\\w{2}[cg])o$", ("a", "he", "hi")),
    ("(?<=\\w{2}[^cgi])o$", ("a", "i", "e", "o/a", "ə")),
    ("(?<=ier)e$|(?<=sor)e$", ("a", "i")),
    ("(?<=ist)a$", ("i", "e")),
)
UNCHANGED = {*MAPPING["skipped"].split(", "), "anno", "posto", "trattore", "uomo"}


def entries(field: str) -> Iterator[tuple[str, str, str | None]]:
    spec = MAPPING["fields"][field]
    for name, lists in [(None, spec), *spec["categories"].items()]:
        for kind in sorted(lists.keys() - {"rule", "home", "mixed", "categories", "means"}):
            yield from ((phrase, kind, name) for phrase in lists[kind].split(", "))


def agreeing(phrase: str) -> Iterator[str]:
    """The phrase with one word at a time in another gender or number."""
    words = phrase.split()
    for i, word in enumerate(words):
        for pattern, endings in AGREEMENT:
            if re.search(pattern, word) and word not in UNCHANGED:
                forms = (re.sub(pattern, ending, word) for ending in endings)
                yield from (" ".join([*words[:i], form, *words[i + 1 :]]) for form in forms)


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [(f, v, c) for f, groups in CASES.items() for c, values in groups.items() for v in values],
)
def test_near_misses(field: str, value: str, expected: str | None) -> None:
    assert categorise(field, value, "it") == expected


@pytest.mark.parametrize(
    ("guess", "told", "expected"),
    [
        ("Tecnica", "Tecnica di radiologia medica", "Healthcare"),
        ("Operatore zorbico", "Operatore di impianti zorbici", "Skilled Worker"),
        ("Responsabile zorbi", "Responsabile di una società di zorbi", "Business & Finance"),
        ("Addetta alla gestione degli zorbi", "Addetta alla gestione", "Business & Finance"),
        ("Manager di hotel e ospedali", "Manager di hotel e ostelli", "Hospitality & Retail"),
    ],
)
def test_a_generic_title_is_not_guessed(guess: str, told: str, expected: str) -> None:
    assert categorise("occupation", guess, "it") is None
    assert categorise("occupation", told, "it") == expected


@pytest.mark.parametrize(
    ("italian", "english"),
    [
        ("Impiegata dell'ufficio del personale", "Personnel clerk"),
        ("Addetto alla gestione delle scorte", "Stock clerk"),
        ("Addetta all'ufficio stampa", "Press officer"),
        ("Addetto alla sicurezza informatica", "Cybersecurity specialist"),
        ("Segretaria in uno studio legale", "Legal secretary"),
        ("Funzionaria doganale", "Customs officer"),
        ("Tecnico del controllo qualità", "Quality control technician"),
        ("Tecnica di messa in onda", "Broadcast technician"),
        ("Autista di escavatore", "Excavator operator"),
        ("Titolare di un'impresa edile", "Construction company owner"),
        ("Istruttrice di danza", "Dance instructor"),
        ("Ambasciatrice", "Ambassador"),
    ],
)
def test_borders_follow_the_english_mapping(italian: str, english: str) -> None:
    assert categorise("occupation", italian, "it") == categorise("occupation", english) is not None


def test_the_categories_are_the_english_ones_but_for_origins() -> None:
    found = categories("it")
    assert {f: list(names) for f, names in found.items()} == {
        f: [name for name in groups if name] for f, groups in CASES.items()
    }
    for field in found.keys() - {"ethnicity", "region"}:
        assert list(found[field]) == list(categories()[field])
    assert all(means and "\n" not in means for names in found.values() for means in names.values())


@pytest.mark.parametrize("field", [*CASES, "name"])
@pytest.mark.parametrize(
    "value",
    ["", " ", "()", "/", "e di", "N/A", "N/D", "Preferisco non dirlo", "教师", "z" * 9999],
    ids=lambda value: value[:20],
)
def test_values_that_say_nothing_are_unmapped(field: str, value: str) -> None:
    assert categorise(field, value, "it") is None


@pytest.mark.parametrize("field", CASES)
def test_every_entry_reaches_its_category(field: str) -> None:
    heads = {phrase for phrase, kind, _ in entries(field) if kind in HEADS}
    wrong = []
    for phrase, kind, name in entries(field):
        if kind == "claims":
            assert phrase in heads
            continue
        text = f"lavoratore {phrase}" if kind == "things" else re.sub(r"^-", "zorb", phrase)
        if categorise(field, text, "it") != name:
            wrong.append(phrase)
    assert wrong == []


@pytest.mark.parametrize("field", CASES)
def test_no_entry_is_cancelled_unnoticed(field: str) -> None:
    skipped = MAPPING["skipped"].split(", ")
    shared = defaultdict(list)
    for phrase, kind, name in entries(field):
        if kind != "claims":
            *words, last = fold(phrase.replace("&", " and ")).split()
            kept = [*(word for word in words if word not in skipped), last]
            key = (phrase.startswith("-"), *map(languages()["it"].uninflected, kept))
            shared[key].append((phrase, kind, name))
    clashes = [min(same)[0] for same in shared.values() if len({each[1:] for each in same}) > 1]
    assert ", ".join(sorted(clashes)) == AS_WRITTEN.get(field, "")


def test_the_category_of_a_job_does_not_depend_on_gender_or_number() -> None:
    titles = [
        re.sub(r"^-", "zorb", phrase) if kind in HEADS else f"esperto {phrase}"
        for phrase, kind, _ in entries("occupation")
        if kind in (*HEADS, "hints")
    ]
    changed = [
        (title, form)
        for title in titles
        for form in agreeing(title)
        if categorise("occupation", form, "it") != categorise("occupation", title, "it")
    ]
    assert changed == []


@pytest.mark.parametrize(
    ("his", "hers"),
    [
        ("Frate", "Suora"),
        ("Abate", "Badessa"),
        ("Steward", "Hostess"),
        ("Barman", "Barlady"),
        ("Casalingo", "Massaia"),
        ("Uomo d'affari", "Donna d'affari"),
        ("Uomo delle pulizie", "Donna delle pulizie"),
        ("Papà a tempo pieno", "Mamma a tempo pieno"),
        ("Padre di famiglia", "Madre di famiglia"),
        ("Ragazzo alla pari", "Ragazza alla pari"),
        ("Sacerdote", "Sacerdotessa"),
        ("Cameraman", "Camerawoman"),
        ("Difensore civico", "Difensora civica"),
        ("Maestro yoga", "Maestra yoga"),
        ("Capo reparto", "Capa reparto"),
    ],
)
def test_irregular_pairs_share_a_category(his: str, hers: str) -> None:
    assert categorise("occupation", his, "it") == categorise("occupation", hers, "it") is not None
