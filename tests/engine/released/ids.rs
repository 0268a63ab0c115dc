//! Rows and buttons name a mission, a rival or a title by its id.

use three_towers::internal::ai::Rival;
use three_towers::internal::arena::Title;
use three_towers::internal::mission::Mission;

use super::pins;

#[test]
fn missions_rivals_and_titles_keep_their_ids() {
    for (kind, ids) in pins::read("ids.txt") {
        let is_gone = |id: &&str| match kind.as_str() {
            "missions" => Mission::from_id(id).is_none(),
            "rivals" => Rival::from_id(id).is_none(),
            "titles" => Title::from_id(id).is_none(),
            _ => true,
        };
        let gone = Vec::from_iter(ids.split(' ').filter(is_gone));
        assert!(gone.is_empty(), "ids.txt: the {kind} lack {gone:?}");
    }
}
