//! Whatever is read as a code is written so that it reads back the same.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use wilddie_dice::{Pool, Rating, Typed};

fn reads_back<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(text: &str) {
    if let Ok(read) = text.parse::<T>() {
        assert_eq!(read.to_string().parse::<T>().unwrap(), read);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Pool>(text);
    reads_back::<Rating>(text);
    reads_back::<Typed>(text);
});
