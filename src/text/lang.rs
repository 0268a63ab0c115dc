use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Lang::ALL.len()]> =
    LazyLock::new(|| Lang::ALL.map(Lang::load));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    English,
    Spanish,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::English, Lang::Spanish];

    /// The name of its folder in `assets/locales`.
    pub fn code(self) -> &'static str {
        match self {
            Lang::English => "en",
            Lang::Spanish => "es",
        }
    }

    /// From a code or one of Discord's locales, such as `es-419`. Any other language reads English.
    pub fn from_locale(locale: &str) -> Lang {
        let code = locale.split('-').next();
        Lang::ALL
            .into_iter()
            .find(|lang| Some(lang.code()) == code)
            .unwrap_or_default()
    }

    /// The message with this key. Use [`tr!`] instead.
    pub fn format(self, key: &str, args: Option<&FluentArgs<'_>>) -> String {
        let bundle = &BUNDLES[self as usize];
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {key} in {self:?}");
            return key.into();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, args, &mut errors);
        debug_assert!(errors.is_empty(), "{key} in {self:?}: {errors:?}");
        text.into_owned()
    }

    /// The text of each of its Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES
            .get_dir(self.code())
            .into_iter()
            .flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Isolation marks would break mentions and timestamps, and the fonts lack them.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| errors);
            let added = bundle.add_resource(resource.expect("embedded translations parse"));
            added.expect("translation keys are unique");
        }
        bundle
    }
}

/// `tr!(lang, "key", name = value, …)`: a message from the Fluent files.
macro_rules! tr {
    ($lang:expr, $key:expr $(,)?) => {
        $lang.format(&$key, None)
    };
    ($lang:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $lang.format(
            &$key,
            Some(&fluent_bundle::FluentArgs::from_iter([
                $((stringify!($name), fluent_bundle::FluentValue::from($value))),+
            ])),
        )
    };
}
pub(crate) use tr;
