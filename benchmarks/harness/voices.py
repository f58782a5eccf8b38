"""Who speaks in the shouting benchmark, and what they say.

The detector's network is fitted on `FITTING`, saying made-up words, and its thresholds were chosen
on `TUNING`. `MEASURED` shares no voice or phrase with them. Tune nothing on it.
"""

from .sounds import Voice


def voices(engine: str, language: str, names: str) -> list[Voice]:
    return [Voice(engine, name, language) for name in names.split()]


FITTING = [
    *voices("flite", "en", "kal16 awb slt rms"),
    *voices("festival", "cs", "czech_ph"),
    *voices("espeak", "en", "adam edward marcelo f3 grandpa benjamin Hugo max"),
    *voices("espeak", "it", "m1 f1 klatt Andy gustave Marco"),
    *voices("espeak", "nl", "m2 f2 linda antonio Henrique Mario"),
    *voices("espeak", "es", "m3 f4 Alicia boris iven steph2"),
    *voices("espeak", "fr", "m4 f5 grandma caleb Jacky steph3"),
    *voices("espeak", "de", "m7 Annie klatt3 Diogo john miguel"),
    *voices("espeak", "pl", "m5 steph ed Lee Nguyen"),
]
TUNING = [
    *voices("espeak", "en-us", "Mike quincy klatt4"),
    *voices("espeak", "pt", "pedro sandro victor"),
    *voices("espeak", "sv", "norbert rob kaukovalta"),
    *voices("espeak", "cs", "robert zac croak"),
    *voices("espeak", "tr", "pablo michel announcer"),
]
MEASURED = [
    *voices("festival", "cs-cz", "czech_dita czech_krb czech_machac"),
    *voices("festival", "it-it", "lp_diphone pc_diphone"),
    *voices("festival", "fi", "suo_fi_lj_diphone hy_fi_mv_diphone"),
    *voices("festival", "en-ca", "ked_diphone"),
    *voices("espeak", "ro", "anika aunty Michael"),
    *voices("espeak", "hu", "belinda Andrea shelby travis"),
    *voices("espeak", "da", "Alex Denis Gene david paul"),
]
SHOUTS = {
    "en-us": ["Feed that dragon!", "Dinner!", "Got it!"],
    "pt": ["Alimenta o meu dragão!", "Dragão!", "Comida!"],
    "sv": ["Mata min drake!", "Drake!", "Hungrig!"],
    "cs": ["Nakrm mého draka!", "Drak!", "Jídlo!"],
    "tr": ["Ejderime yemek ver!", "Ejderha!", "Sofra!"],
    "cs-cz": ["Dej najíst drakovi!", "Večeře!", "Můj!"],
    "it-it": ["Dai da mangiare al drago!", "Mio!", "Cena!"],
    "fi": ["Ruoki lohikäärmeeni!", "Lohikäärme!", "Syömään!"],
    "en-ca": ["Feed my pet!", "Supper!", "Here!"],
    "ro": ["Hrănește-mi dragonul!", "Balaur!", "Foame!"],
    "hu": ["Etesd a sárkányom!", "Sárkány!", "Kaja!"],
    "da": ["Giv min drage mad!", "Sulten!", "Spis!"],
}
TALK = {
    "en-us": ["Did somebody let the cat in?", "There is more lemonade in the fridge."],
    "pt": ["De quem é a vez?", "Amanhã vamos todos almoçar à praia."],
    "sv": ["Vems tur är det nu?", "Det finns mer kaffe i köket."],
    "cs": ["Kdo je teď na řadě?", "Zítra ráno pojedeme na chatu."],
    "tr": ["Şimdi kim oynuyor?", "Pazar günü hep birlikte parka gidiyoruz."],
    "cs-cz": ["Kam jsi dal ty klíče?", "Odpoledne bude asi zase pršet."],
    "it-it": ["Dove hai messo le chiavi?", "Stasera guardiamo un film insieme."],
    "fi": ["Kenen vuoro nyt on?", "Huomenna mennään koko perhe mökille."],
    "en-ca": ["Are we out of milk again?", "Your sister called about the weekend."],
    "ro": ["Al cui este rândul?", "Mâine mergem cu toții la bunica."],
    "hu": ["Ki következik most?", "Holnap délután elmegyünk a piacra."],
    "da": ["Hvem har taget min blyant?", "Vi skal handle ind i eftermiddag."],
}
