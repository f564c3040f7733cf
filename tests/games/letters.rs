//! How rules version 2 spells an entry.

use super::digest::FILLER;
use super::*;

/// The squares of the first entry, which all three letter games must agree on.
fn spelling(entry: &Value, settings: &Value) -> String {
    let made = |kind, settings: &Value| {
        game_of(kind, &json!({"list": [entry], "settings": settings, "version": 2, "seed": 1}))
    };
    let search = made("word-search", settings);
    let letters = squares(&json!([search["puzzle"]["words"][0]["letters"]])).join(" ");
    let answer = texts(&made("scramble", settings)["solution"]["items"], "answer").remove(0);
    assert_eq!(answer.replace([' ', '-'], ""), letters.replace(' ', ""));
    let mut alone = settings.clone();
    alone["pieces"] = "several".into();
    assert_eq!(
        squares(&made("crossword", &alone)["solution"]["grid"]).len(),
        letters.split(' ').count()
    );
    letters
}

#[test]
fn digits_take_squares_and_asides_stay_out() {
    let strip = json!({"accents": "strip"});
    for (entry, settings, letters) in [
        (json!("H2O"), json!({}), "H 2 O"),
        (json!("CO₂"), json!({}), "C O 2"),
        (json!("1 Kings"), json!({}), "1 K I N G S"),
        (json!("Catch-22"), json!({"case": "lower"}), "c a t c h 2 2"),
        (json!("chien (m)"), json!({}), "C H I E N"),
        (json!("(to) run"), json!({}), "R U N"),
        (json!("rock & roll"), json!({}), "R O C K R O L L"),
        (json!({"text": "der Hund", "answer": "Hund"}), json!({}), "H U N D"),
        (json!({"text": "AC/DC", "answer": "AC DC"}), json!({}), "A C D C"),
        (json!("မိသားစု"), json!({}), "မိ သား စု"),
        (json!("bœuf"), json!({}), "B Œ U F"),
        (json!("bœuf"), strip.clone(), "B O E U F"),
        (json!("Cæsar"), strip, "C A E S A R"),
        (json!("æble"), json!({"accents": "strip", "language": "da"}), "Æ B L E"),
    ] {
        assert_eq!(spelling(&entry, &settings), letters);
    }
}

#[test]
fn the_bank_keeps_the_whole_text_and_a_warning_shows_the_spelling() {
    for kind in ["word-search", "scramble", "crossword"] {
        let settings = if kind == "word-search" { json!({}) } else { json!({"wordBank": true}) };
        let game = game_of(kind, &request(&["chien (m)", "cheval", "C++"], settings));
        assert_eq!(texts(&game["puzzle"]["words"], "text"), ["cheval", "chien (m)"]);
        assert_eq!(
            warning(&game, "respelled")["message"],
            "\"chien (m)\" is spelled CHIEN in the puzzle."
        );
        assert!(texts(&game["report"]["unused"], "message")[0].contains("`answer`"));
    }
}

#[test]
fn filler_has_digits_where_the_list_has() {
    let digits = |list: &[&str]| {
        let game = game_of("word-search", &in_version(request(list, json!({"size": 12})), 2));
        assert!(is_complete(&game));
        squares(&game["puzzle"]["grid"])
            .iter()
            .filter(|square| square.parse::<u8>().is_ok())
            .count()
    };
    assert_eq!(digits(&["oxygen", "carbon"]), 0);
    assert!(digits(&["oxygen", "carbon", "H2O"]) > 3);
    assert_eq!(digits(&["144", "121", "1776", "56", "72"]), 144);
}

#[test]
fn the_answers_of_a_times_table_make_a_number_search_and_a_cross_number() {
    let list: Vec<_> = (2..=12).map(|times| (12 * times).to_string()).collect();
    for seed in 0..10 {
        assert!(is_complete(&game_of("word-search", &json!({"list": list, "seed": seed}))));
    }
    let settings = json!({"pieces": "several"});
    assert!(is_complete(&game_of("crossword", &json!({"list": list, "settings": settings}))));
}

/// Model-written: words such as water, school, family and book.
const EVERYDAY_WORDS: [(&str, &str); 25] = [
    ("Latn", "trường gia-đình nước École"),
    ("Cyrl", "школа сім’я вода книга"),
    ("Grek", "σχολείο οικογένεια νερό βιβλίο"),
    ("Armn", "դպրոց ընտանիք ջուր արև"),
    ("Geor", "სკოლა ოჯახი წყალი წიგნი"),
    ("Hebr", "מִשְׁפָּחָה מים ספר ג׳ירפה"),
    ("Arab", "مَدْرَسَة عائلة ماء کتاب‌ها"),
    ("Ethi", "ትምህርት ቤተሰብ ውሃ መጽሐፍ"),
    ("Deva", "विद्यालय परिवार पानी दुःख"),
    ("Beng", "বিদ্যালয় পরিবার পানি বাংলা"),
    ("Guru", "ਸਕੂਲ ਪਰਿਵਾਰ ਪਾਣੀ ਬੱਚਾ"),
    ("Gujr", "શાળા કુટુંબ પાણી પુસ્તક"),
    ("Taml", "பள்ளி குடும்பம் தண்ணீர் புத்தகம்"),
    ("Telu", "పాఠశాల కుటుంబం నీరు పుస్తకం"),
    ("Knda", "ಶಾಲೆ ಕುಟುಂಬ ನೀರು ಪುಸ್ತಕ"),
    ("Mlym", "വിദ്യാലയം കുടുംബം വെള്ളം അവൻ"),
    ("Sinh", "පාසල පවුල වතුර ප්‍රශ්නය"),
    ("Thai", "โรงเรียน ครอบครัว น้ำตาล เด็กๆ"),
    ("Laoo", "ໂຮງຮຽນ ຄອບຄົວ ນ້ຳຕານ ປຶ້ມ"),
    ("Mymr", "ပညာ မိသားစု ကလေး ကျောင်းသား"),
    ("Khmr", "សាលារៀន គ្រួសារ ទឹក សៀវភៅ"),
    ("Hang", "학교 가족 우유 도서관"),
    ("Hira", "がっこう かぞく みず らーめん"),
    ("Kana", "スクール ファミリー コーヒー ノート"),
    ("Hani", "学校 家庭 人々 图书馆"),
];

#[test]
fn everyday_words_go_in_in_every_script_that_has_a_filler_table() {
    let tables = FILLER.lines().filter(|line| line.contains(':') && !line.starts_with('#'));
    for script in tables.filter_map(|line| line.split(' ').nth(1)).collect::<BTreeSet<_>>() {
        let (_, words) = EVERYDAY_WORDS.iter().find(|row| row.0 == script).expect(script);
        let list: Vec<_> = words.split(' ').collect();
        let apart = json!({"pieces": "several"});
        for (kind, settings) in
            [("word-search", json!({})), ("scramble", json!({})), ("crossword", apart)]
        {
            let game = game_of(kind, &request(&list, settings));
            assert!(is_complete(&game), "{script} {kind}: {:?}", unused(&game));
        }
    }
}

/// A sign that joins its neighbour may come to stand beside a space once brackets or `&` are gone.
#[test]
fn the_verifier_spells_what_is_left_of_an_entry_as_the_generator_does() {
    let mut rng = Rng::with_seed(3);
    let named = ["& ำ", "(a) ﾞ", "ൎ ()"].map(str::to_owned);
    let signs = "  &()ab-!1ำﾞൎ\u{301}\u{600}\u{200d}\u{fe0f}\u{94d}कာᄀᆨήـ\u{5b8}";
    for text in named.into_iter().chain((0..1500).map(|_| random_word(&mut rng, signs, 1..=6))) {
        let request = json!({"list": ["cat", text], "settings": {"avoid": [format!(" {text}a")]}});
        for request in [json!({"list": request["list"]}), request] {
            if let Err(error) = fairgrid::make_game("scramble", &request.to_string()) {
                assert_eq!(error.code(), "invalid-request", "{request}: {error}");
            }
        }
    }
}
