//! Kinds of character, by the pinned Unicode tables and not by the compiler's.

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

pub fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

pub fn is_letter(c: char) -> bool {
    GeneralCategoryGroup::Letter.contains(category(c))
}

pub fn is_letter_or_number(c: char) -> bool {
    GeneralCategoryGroup::Letter.union(GeneralCategoryGroup::Number).contains(category(c))
}

pub fn is_mark(c: char) -> bool {
    GeneralCategoryGroup::Mark.contains(category(c))
}

pub fn is_digit(c: char) -> bool {
    category(c) == GeneralCategory::DecimalNumber
}

pub fn is_capital(c: char) -> bool {
    category(c) == GeneralCategory::UppercaseLetter
}

pub fn is_small(c: char) -> bool {
    category(c) == GeneralCategory::LowercaseLetter
}

pub fn is_dash(c: char) -> bool {
    category(c) == GeneralCategory::DashPunctuation
}
