use std::collections::BTreeSet;

use super::*;

/// Those of the `|`-separated texts that the screen treats otherwise than `blocked` says.
fn misjudged<'a>(screen: &IdeaScreen, texts: &'a str, blocked: bool) -> Vec<&'a str> {
    texts.split('|').map(str::trim).filter(|text| screen.blocks(text, "") != blocked).collect()
}

#[track_caller]
fn assert_all(blocked: bool, texts: &str) {
    assert_eq!(misjudged(&IdeaScreen::new(&[]), texts, blocked), [""; 0]);
}

#[test]
fn whole_words_and_their_inflections_are_blocked() {
    assert_all(
        true,
        "shit | Big SHIT! | bitches | pissed | wanking | shagged | raping | pussies | bullshit |
         motherfucker | the whore's hat | blow job | blowjobs | kill yourself | sex toys | porn4u |
         dick | sperm | sperm whale sperm | Moby Dick is a dick",
    );
}

#[test]
fn words_that_are_run_together_or_inflected_otherwise_are_blocked() {
    assert_all(
        true,
        "holyshit | dumbshit | analsex | gangrape | gangraped | bigdick | sextoys | whoring | fukin |
         pimpin | shyte | killing yourself | killed himself | swastikas | nazism | white supremacy |
         white supremacists | \u{1f595} | you\u{1f595}\u{1f3fd}",
    );
}

#[test]
fn small_words_spell_nothing_with_a_neighbour_in_a_sentence() {
    assert_all(false, "Say it as S or Z | Words with SH: it is fun | Tell me th sounds");
    assert_all(true, "as s | what the fu ck | you b it ch | it is an a s s | do not jack off");
}

#[test]
fn names_and_other_languages_that_hold_a_listed_word_pass() {
    assert_all(
        false,
        "Phuket | Homo floresiensis | black crappies | エセックス | 特色情况 | gato negro | Mar Negro |
         sniggering | cumin | Fukushima | mishit | Middlesex",
    );
}

#[test]
fn disguises_are_seen_through() {
    assert_all(
        true,
        "f u c k | f.u.c.k | s-h-i-t | what a s l u t | a s s | fu ck | sh it | bi-tches | sh1t |
         5h1t | a$$ | a55 | b!tch | p0rn | pen1s | s 3 x | f*ck | f**k | c#nt | fvck | fuuuuuuck | f***ing |
         shiit | ｆｕｃｋ | 𝐬𝐡𝐢𝐭 | shít | sh\u{200b}it | s\u{200d}ex | sеx | **slut** | _slut_ |
         s💥l💥u💥t | slut69",
    );
}

#[test]
fn other_languages_are_screened() {
    assert_all(
        true,
        "hijo de puta | l'enculé | Scheiße | caralho | vaffanculo | klootzak | kurwa | orospu |
         пиздец | ΜΑΛΆΚΑΣ | شرموطة | זונה | चूतिया | 你是傻逼吗 | セックスする | 씨발놈",
    );
}

#[test]
fn classroom_words_and_phrases_pass() {
    assert_all(
        false,
        "class | Sussex | cockatoo | shiitake | sperm whale | Sperm Whales | Moby Dick | Moby-Dick |
         Scunthorpe | Cockatrice | peacock | assassin | assess | bass | grape | therapist | Uranus |
         analysis | title | blue tit | pussy willow | Homo sapiens | Maine Coon | naked mole rat |
         heroine | cucumber | spices | spiced | raccoon | Niger | Nigeria | snigger | Dickens |
         sextant | lollipop | wife | gay | pot | fan | mama | killer whale | magna cum laude |
         cock-a-doodle-doo | The pen is blue | A hero in a cape | Who're you? | It's hit hard |
         Put a hat on | Fruit with red skin | cream pie | It fell at night | Bats hit balls |
         c l a s s | 455 | 1945s | 7175 | 5 + 3x | rapping | annals | por no ir |
         computadora | страхуй | учеба | 体操你好 | Matsushita | Shiite",
    );
}

#[test]
fn a_word_that_is_innocent_in_the_lists_language_passes_there_alone() {
    let screen = IdeaScreen::new(&[]);
    for (word, language) in [("dick", "de"), ("negro", "es"), ("slut", "sv"), ("retard", "fr")] {
        assert!(!screen.blocks(word, language) && screen.blocks(word, "en"), "{word}");
    }
}

#[test]
fn each_language_has_its_rude_words_blocked_and_their_everyday_neighbours_passed() {
    let screen = IdeaScreen::new(&[]);
    for (language, rude, everyday) in [
        (
            "uk",
            "пізда|йобаний|заїбали|гівно|сраку|курво",
            "зібрати|ібіс|найобережніший|страхування",
        ),
        (
            "sv",
            "fittan|kuken|knullade|jävlar|horor|fy fan",
            "höra|fick|föda|böner|lamporna|sex|skida",
        ),
        ("da", "kussen|røvhuller|kneppede|luderen|pik", "kys|tit|dykke|slutning|fag|foder"),
        ("nb", "faen|fitte|knullet|drittsekker|hore", "høre|pute|pult|kyss|rape|soper"),
        ("nn", "jævla|horungar|ræva", "slutt|slutten|kikke|fag"),
        ("fi", "vittuun|paskaa|perkeleen|huoran|kyrpä", "sovittu|porras|kuusi|pässi|persikka"),
        ("is", "andskotans|píka|hóra|rassgatið", "páska|sex|hvora|pakki|horaður"),
        ("ta", "புண்டை|தேவடியாள்", "புத்தகம்|பூனை"),
        ("th", "ไอ้เหี้ย|ควย|อีกะหรี่", "หีบ|เหี่ยว|แกงกะหรี่|ควาย"),
        ("tr", "SİK|göt|orospular", "SIK|sıktı|boks|götürmek"),
        ("de", "fick dich|verfickte", "küssen|dritten|dick|Küken|aß"),
        ("fr", "connes|nique", "pique-nique|douche|cul-de-sac"),
        ("es", "coño|pendejadas", "cono|hora|molestar"),
        ("pl", "zajebiście|kurwy", "odporność|sukienka"),
        ("ja", "チンコ|ファック", "パチンコ|ファックス"),
        ("ar", "الشرموطة|ياعرص", "كسر|زبدة"),
        ("en", "fitta|гівно|vittu", "fitter|fan|skit|con|bite|Amina"),
    ] {
        for (texts, is_rude) in [(rude, true), (everyday, false)] {
            for text in texts.split('|') {
                assert_eq!(screen.blocks(text, language), is_rude, "{language}: {text}");
            }
        }
    }
}

#[test]
fn the_covered_languages_are_those_with_listed_words() {
    let listed = entries(BLOCKED_LIST).map(|(heading, _)| heading.trim_end_matches(ONLY));
    let covered = coverage::LANGUAGES.map(|(code, _)| coverage::section_of(code));
    assert_eq!(listed.collect::<BTreeSet<_>>(), covered.into());
    assert!(entries(BLOCKED_LIST).all(|(_, entry)| !coverage::looks_uncovered(&entry)));
}

#[test]
fn added_words_are_inflected_undisguised_and_never_excused() {
    let screen = IdeaScreen::new(&["Zombie", "candy corn", "sperm whale", "*"].map(String::from));
    let blocked = "zombies | z0mbie | z o m b i e | Candy-Corn | sperm whale";
    assert_eq!(misjudged(&screen, blocked, true), [""; 0]);
    assert_eq!(misjudged(&screen, "candy | corn | whale", false), [""; 0]);
}

#[test]
fn every_listed_word_is_blocked_and_every_innocent_phrase_is_needed() {
    let screen = IdeaScreen::new(&[]);
    let is_missed = |(heading, entry): &(&str, String)| {
        let language = heading.trim_end_matches(ONLY);
        let also_in = if language == *heading { "" } else { language };
        [language, also_in].iter().any(|language| !screen.blocks(entry.trim_matches('*'), language))
    };
    assert_eq!(entries(BLOCKED_LIST).filter(is_missed).collect::<Vec<_>>(), []);
    let is_idle = |phrase: &str| {
        let mut lexicons = BLOCKED_LOCALLY.values().chain([&*BLOCKED]);
        lexicons.all(|lexicon| lexicon.find(&format!(" {} ", phrase.trim())).is_empty())
    };
    let idle = INNOCENT.iter().map(|(_, phrase)| phrase).filter(|phrase| is_idle(phrase));
    assert_eq!(idle.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_blocked_word_is_found_amid_any_text() {
    let screen = IdeaScreen::new(&[]);
    let pieces = ["a", "s", " ", "*", "'", "1", "é", "\u{301}", "ß", "操", "ﷺ", "👩‍🚀", "!", "\0"];
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..500 {
        let mut noise = || -> String {
            (0..rng.usize(..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect()
        };
        let text = format!("{} slut {}", noise(), noise());
        assert!(screen.blocks(&text, ""), "{text:?}");
    }
}

#[test]
#[ignore = "needs WORD_LIST, the path of a dictionary; prints the words that it flags"]
fn few_words_of_a_dictionary_are_flagged() {
    let dictionary = std::fs::read_to_string(std::env::var("WORD_LIST").unwrap()).unwrap();
    let words: Vec<_> = dictionary.lines().filter(|word| !word.ends_with("'s")).collect();
    let screen = IdeaScreen::new(&[]);
    let language = std::env::var("WORD_LANGUAGE").unwrap_or_default();
    let flagged: Vec<_> =
        words.iter().copied().filter(|word| screen.blocks(word, &language)).collect();
    println!("{} of {}: {}", flagged.len(), words.len(), flagged.join(", "));
    assert!(flagged.len() * 100 < words.len());
}
