//! Turns the table of built-in kinds into code.

use super::{Facts, Json, Metadata, Read};
use crate::text::Kind;

/// One built-in kind.
pub struct KindRow {
    pub kind: Kind,
    pub plural: &'static str,
    /// What kubectl also takes for it, such as `deploy`.
    pub short_names: &'static [&'static str],
    /// By preference.
    pub versions: &'static [&'static str],
    pub scope: Scope,
    pub usage: Use,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Namespaced,
    Cluster,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Watched,
    /// Findings may name it, and a dump may hold it, but no live source lists it.
    Unwatched,
}

/// The kinds that have one type of facts.
pub(super) struct Group {
    pub read: Option<Reader>,
    pub rows: &'static [KindRow],
}

type Reader = fn(Json) -> serde_json::Result<(Metadata, Facts)>;

pub(super) fn read<T: Read + Into<Facts>>(json: Json) -> serde_json::Result<(Metadata, Facts)> {
    let (metadata, facts) = T::read(json)?;
    Ok((metadata, facts.into()))
}

/// Makes a constant of `Kind` for each row, a variant of `Facts` and of `FactsKind` for each type, and `TABLE`.
macro_rules! kinds {
    (@reader) => { None };
    (@reader $facts:ident) => { Some(table::read::<$facts>) };

    (@variant $facts:ident) => {
        impl Fact for $facts {
            const KIND: Option<FactsKind> = Some(FactsKind::$facts);

            fn of(facts: &Facts) -> Option<&Self> {
                if let Facts::$facts(facts) = facts { Some(facts) } else { None }
            }
        }

        impl From<$facts> for Facts {
            fn from(facts: $facts) -> Self {
                Self::$facts(facts.into())
            }
        }
    };

    ($(
        $($file:ident::$facts:ident)? {$(
            $constant:ident = $kind:literal, [$plural:literal $(, $short:literal)*], $versions:expr,
                $scope:ident, $usage:ident;
        )+}
    )+) => {
        $($(pub use $file::$facts;)?)+

        impl Kind {
            $($(pub const $constant: Self = Self::literal(arcstr::literal!($kind));)+)+
        }

        static TABLE: &[Group] = &[$(Group {
            read: kinds!(@reader $($facts)?),
            rows: &[$(KindRow {
                kind: Kind::$constant,
                plural: $plural,
                short_names: &[$($short),*],
                versions: &$versions,
                scope: Scope::$scope,
                usage: Use::$usage,
            }),+],
        }),+];

        #[derive(Clone, Debug, PartialEq)]
        pub enum Facts {
            /// A kind of which only the metadata matters.
            None,
            /// A cluster may have very many custom resources, and most have equal verdicts.
            Custom(Shared<Custom>),
            $($($facts(Box<$facts>),)?)+
        }

        /// Which facts an object has.
        #[derive(Clone, Copy, PartialEq)]
        pub enum FactsKind {
            None,
            Custom,
            $($($facts,)?)+
        }

        impl Facts {
            pub(super) fn kind(&self) -> FactsKind {
                match self {
                    Self::None => FactsKind::None,
                    Self::Custom(_) => FactsKind::Custom,
                    $($(Self::$facts(_) => FactsKind::$facts,)?)+
                }
            }

            pub(super) fn needs_attention(&self) -> bool {
                match self {
                    Self::None => false,
                    Self::Custom(verdict) => verdict.needs_attention(),
                    $($(Self::$facts(facts) => facts.needs_attention(),)?)+
                }
            }
        }

        kinds!(@variant Custom);
        $($(kinds!(@variant $facts);)?)+
    };
}

pub(super) use kinds;
