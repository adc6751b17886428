//! A function's signature, as the catalog gives it.

use crate::catalog::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Int,
    Long,
    Text,
    Char,
    Tree,
    /// A singly linked list of ints.
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub base: Base,
    /// 1 for an array, 2 for an array of rows.
    pub depth: usize,
}

#[derive(Clone)]
pub struct Signature {
    pub name: &'static str,
    pub parameters: Vec<(&'static str, Type)>,
    pub result: Type,
}

/// The types that a judge defines, and what they are the nodes of.
pub const NODES: [(&str, Base); 2] = [("TreeNode", Base::Tree), ("ListNode", Base::List)];

impl Type {
    pub const INT: Type = Type { base: Base::Int, depth: 0 };

    fn parse(text: &str) -> Option<Type> {
        let (name, depth) = (text.trim_end_matches("[]"), text.matches("[]").count());
        let base = match (name, depth) {
            ("int", 0..=2) => Base::Int,
            ("string", 0..=2) => Base::Text,
            ("long", 0) => Base::Long,
            ("char", 0) => Base::Char,
            ("tree", 0) => Base::Tree,
            ("list", 0) => Base::List,
            _ => return None,
        };
        Some(Type { base, depth })
    }

    /// The type of an array's items.
    pub fn item(self) -> Type {
        Type { depth: self.depth.saturating_sub(1), ..self }
    }

    /// `names` are in the order of `Base`, and then an array of `$`.
    pub(super) fn spelt(self, names: &[&str; 7]) -> String {
        (0..self.depth).fold(names[self.base as usize].into(), |item, _| names[6].replace('$', &item))
    }
}

impl Signature {
    pub fn of(problem: &Problem) -> Option<Signature> {
        let text = problem.function?.signature;
        Some(Signature::parse(text).unwrap_or_else(|| panic!("the drivers cannot serve the signature {text}")))
    }

    fn parse(text: &'static str) -> Option<Signature> {
        let (name, rest) = text.split_once('(')?;
        let (list, result) = rest.split_once(") -> ")?;
        let parameter = |text: &'static str| {
            let (name, kind) = text.split_once(": ")?;
            Some((name, Type::parse(kind).filter(|kind| kind.base != Base::Long)?))
        };
        let result = Type::parse(result).filter(|kind| matches!(kind.base, Base::Int | Base::Long | Base::Text))?;
        Some(Signature { name, parameters: list.split(", ").map(parameter).collect::<Option<_>>()?, result })
    }

    pub fn takes(&self, base: Base) -> bool {
        self.parameters.iter().any(|(_, kind)| kind.base == base)
    }

    /// How many of the first arguments a method may leave out. One was published without its statement's `n`.
    pub(super) fn optional(&self) -> usize {
        usize::from(self.name == "maximumProfit")
    }

    /// Each parameter as `spell` writes it, with commas between them.
    pub(super) fn list(&self, spell: impl Fn(&str, Type) -> String) -> String {
        self.parameters.iter().map(|&(name, kind)| spell(name, kind)).collect::<Vec<_>>().join(", ")
    }
}
