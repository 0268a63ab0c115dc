use three_towers::internal::clock::Time;
use three_towers::internal::text::parse_moment;

/// Noon on 1 January 2030, UTC.
const NOW: Time = Time(1_893_499_200_000);

#[test]
fn a_start_is_read_as_people_type_it() {
    let minutes_ahead = [
        (
            30,
            &[
                "30",
                "30m",
                " 30 MIN ",
                "in 30 minutes",
                "dentro de 30 minutos",
                "３０ｍ",
            ][..],
        ),
        (
            90,
            &[
                "1h30",
                "1 h 30 min",
                "1 hora y 30 minutos",
                "13:30",
                "1:30pm",
                "at 13.30 UTC",
                "1:30 p.m.",
                "1:30 p. m.",
                "13:30 h",
                "a las 13h30",
                "hoy a las 13:30 hs",
                "١٣:٣٠",
                "2030-01-01T13:30Z",
            ],
        ),
        (
            360,
            &[
                "20:00 UTC+2",
                "at 18",
                "a las 18h",
                "a las 18 horas",
                "in 6h.",
                "tomorrow 3am UTC+9",
                "8pm +2",
                "a las 13:00 gmt-5",
                "23:30+05:30",
                "<t:1893520800:R>",
            ],
        ),
        (720, &["0:00", "12am"]),
        (
            1440,
            &[
                "1d",
                "1 día",
                "tomorrow at 12",
                "Mañana a las 7 UTC-5",
                "12:00",
                "12 pm",
                "2030-01-02 12:00",
                "2030/1/2, 7am UTC-5",
            ],
        ),
    ];
    for (minutes, spellings) in minutes_ahead {
        for typed in spellings {
            assert_eq!(
                parse_moment(typed, NOW),
                Some(Time(NOW.0 + minutes * 60_000)),
                "{typed}"
            );
        }
    }
}

#[test]
fn what_could_mean_something_else_is_not_guessed() {
    let unclear = [
        "",
        "soon",
        "-5m",
        "30s",
        "1.5h",
        "1,5 h",
        "1.25h",
        "20 00",
        "2000",
        "in 1:30",
        "at 30",
        "tomorrow",
        "a las 8 de la tarde",
        "25:00",
        "20:60",
        "13pm",
        "20:00 CET",
        "20:00 +15",
        "2030-02-30 12:00",
        "2030-01-02",
        "1/2/30 12:00",
        "99999999999d",
        "<t:x>",
        "20:00 é",
    ];
    for typed in unclear {
        assert_eq!(parse_moment(typed, NOW), None, "{typed}");
    }
}
