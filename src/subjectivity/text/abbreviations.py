"""The words around a full stop that tell whether it ends a sentence."""

from functools import lru_cache

import regex
import sentencex


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Something always follows these, in whatever language. Their case counts.
TITLES = _words("""
    Mr Mrs Ms Mx Messrs Dr Drs Prof Rev Hon Gov Sen Sens Rep Reps Gen Lt Col Maj Capt Cmdr Adm Sgt
    Cpl Pvt Det Insp Supt Pres Amb Atty Fr Mt Mme Mlle Sra Dott Dna Dl vs v e.g i.e cf z.B d.h bzw
    dr prof dott sig św ks ds pt im m.in np tzw ul dl dna dlui dnei проф д-р ул вул ім κ κκ
""")
# These may also end a sentence. Other languages have sentencex's lists, which in these ten lack
# common ones or hold whole words. A word in lower case stands for both cases.
ABBREVIATIONS = {
    "ar": _words(""),  # single letters only
    "bg": _words("""
        акад ген гл гр доц ез инж кап лв мин напр о обл пл полк св сл стр хил ал бул англ бел др ж.к
        изд кв лат нар подп пр ред респ чл адв арх ас
    """),
    "de": _words("""
        Abb Abk Abs Abt Anm Art Aufl Az Bd Bsp Co Dipl Hrsg Inc Ing Jan Feb Febr Apr Aug Sep Sept
        Okt Nov Dez Kap Mag Mill Min Mio Pkt Prov Red Sek Tel Univ allg bes bspw ca dt ehem eigtl
        einschl engl etc ev evang evtl exkl franz geb gebr gegr gem gest inkl insb insg jun kath lat
        max med min mind nat österr phil pol rer röm sen sog stellv urspr usw verh zzgl
    """),
    "el": _words("""
        αγ αι απ αρ αριθ βλ γεν δηλ δις δισ δολ δρ εκ εκατ εκατομ Ελ Ευ Θεοδ ιδ Ιω καθ κεφ κλπ κτλ
        Κυρ Κων Κωνστ Λεωφ Νικ οδ Παν παρ πρ σελ στρ τηλ τρισ υπ χιλ χλμ Αθ Αλ Αλεξ Αν Αντ Βασ Γεωρ
        Γιαν Γρ Δημ Εμμ Ευαγ Ευκλ Ηλ Θαν Μιχ Σπ Στ Χρ
    """),
    "en": _words("""
        Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Tue Tues Thu Thur Thurs Fri Ala Ariz Ark
        Calif Colo Conn Del Fla Ga Ill Ind Kan Ky La Mass Mich Minn Miss Mo Mont Neb Nev Okla Ont
        Ore Pa Tenn Tex Va Wash Wis Wyo Co Cos Corp Inc Bros Assn Assoc Asst Ave Brig Cir Comdr
        Const Dept Dist Esq Ft Msgr Natl Ofc Pfc Rt Sec Spc Ste Univ al approx dept esp est etc feat
        incl
    """),
    "it": _words("""
        arch art avv card cav cit co comm dir dott.ssa ecc egr es gen geom ing mons on pag pres
        prof.ssa rag sen sig.ra sigg spett ten tel vol Inc
    """),
    "pl": _words("""
        al abp adw ang arch art bp doc dyr dz gen gm godz hab inż kard kom łac marsz mec min nadkom
        asp ok os pl podinsp podkom por pos pow prez proc przyp red reż sek sierż sp tel tj tys ur
        ust wg woj ws zob zw itd itp Inc
    """),
    "ro": _words("""
        alin ap aprox art av cca col com conf dvs etc ex gen ing jud lect lit mil mun pag pr prof
        sec sf str tel univ Inc
    """),
    "tr": _words("""
        Alb Apt Av Bşk Bul Cad Doç Gen Hz Kor Mah Müh No Op Org Öğr Sok Tel Tuğg Uzm Yard Yrd Yzb
        bkz örn Inc
    """),
    "uk": _words("""
        акад англ буд бульв ген див дол доц ім ін кв напр обл оз пл пор пров просп ред реж рр св ст
        стор тис тов тел
    """),
}
# Languages that write 3rd as "3."
ORDINALS = _words("bs cs da de et fi fo hr hu is lb lv nb nn no sk sl sr tr")
NUMBERED = _words("no nos nr art fig vol pp sec ch op ext tel ca")  # short only before a number
WHOLE = _words("cm km kg mm ml mph kmh mln mld zł см км кг мм è й")  # though they look short
# With a capital, these words start a sentence and are no name.
STARTERS = _words("""
    A According After Also Although An And Another As At Because Before Both But By Despite During
    Even For From He Her Here His How However I If In Instead It Its Last Many Meanwhile More Most
    My No Nobody Not Now On One Only Other Others Our She Since So Some Still Such That The Their
    Then There These They This Those Though To We What When Where Whether While Who Why With Yet You
    Aber Allerdings Als Am Auch Auf Aus Bei Beim Bis Dabei Dafür Damit Danach Dann Das Dass Dem Den
    Denn Der Deshalb Die Dies Diese Dieser Dieses Doch Dort Ein Eine Einen Er Es Für Ich Ihr Im
    Jetzt Laut Mit Nach Nun Nur Seine Seit Sie Und Viele Vor Was Weil Wenn Wer Wie Wir Zu Zudem Zum
    Anche Che Ci Come Con Dopo Gli Il Inoltre Ma Nel Nella Non Per Poi Questa Questo Se Secondo Si
    Un Una È Ale Czy Dlatego Jak Jednak Jego Jest Jeśli Na Nie Od Po Ten W Według Z
    Aceasta Această Acest Acesta Cu Dacă Dar După Ea Este În Însă Nu O Pe Pentru Potrivit
    Ama Ancak Ayrıca Bir Bu Buna Bunun Daha Fakat Her Şimdi Ve
    Ако В Во Въпреки За И Като На Не Но Освен От По През Преди След Според Те Това Този Тази Той Тя
    А Але Він Вона Вони З Ми Однак Після Про Проте Також У Це Цей Ця Що Як Якщо Он Она Они Это
    Αλλά Αν Από Αυτή Αυτό Για Δεν Είναι Η Θα Και Με Μετά Ο Οι Σε Στη Στην Στο Σύμφωνα Τα Την Το
    Ωστόσο Ce Cette Elle Ils Mais Esta Pero Het Dit
""")
PARTICLES = _words("Al Da De Del Della Di Do El La Las Le Les Lo Los Van Von")  # or start a name

_SHAPED = regex.compile(  # as U.S, Ph.D and Sgt are
    r"\p{L}{1,2}(?:\.-?\p{L}{1,2})+|\p{L}"
    r"|(?=.\p{Ll})(?i:[b-df-hj-np-tv-xzłśżбвгджзклмнпрстфхцчшщ]{2,5})"
)


@lru_cache(maxsize=8192)
def has_short_form(word: str) -> bool:
    """Whether a word is an abbreviation by its look: one letter, dotted, or without a vowel."""
    return bool(_SHAPED.fullmatch(word)) and word not in WHOLE


@lru_cache(maxsize=8192)
def is_abbreviation(word: str, language: str) -> bool:
    """Whether a language is known to shorten a word so."""
    if language not in ABBREVIATIONS:
        return len(sentencex.segment(language, f"Xxxx xxxx {word}. Xxxx xxxx")) == 1
    listed, street = ABBREVIATIONS[language], language == "de" and word.lower().endswith("str")
    return street or word in listed or (word.istitle() and word.lower() in listed)
