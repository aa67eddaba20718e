use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::*;

/// One browser's storage, which any number of tabs can share.
#[derive(Clone, Default)]
pub struct Browser {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    pub full: Rc<Cell<bool>>,
}

impl Browser {
    pub fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    pub fn values(&self) -> Vec<String> {
        self.items.borrow().values().cloned().collect()
    }
}

impl Saved for u8 {
    const VERSION: u32 = 1;
}

impl StorageBackend for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.items.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.full.get() {
            return Err(StorageError::Full);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

#[test]
fn each_unreadable_value_gets_a_key_of_its_own() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    for damaged in ["{", r#"{"version":1,"data":"seven"}"#] {
        browser.set("lastpeg.count", damaged).unwrap();
        assert_eq!(tab.load::<u8>("count"), None);
        tab.save("count", &7u8);
    }
    assert_eq!(
        browser.values(),
        [
            r#"{"version":1,"data":7}"#,
            "{",
            r#"{"version":1,"data":"seven"}"#
        ]
    );
    assert_eq!(tab.warnings().len(), 2);
}

#[test]
fn newer_data_written_since_loading_is_not_overwritten() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    tab.save("count", &1u8);
    let newer = r#"{"version":2,"data":2}"#;
    browser.set("lastpeg.count", newer).unwrap();
    tab.save("count", &3u8);
    assert_eq!(browser.values()[1], newer);
    assert!(matches!(
        tab.warnings()[..],
        [StorageWarning::SetAside { newer: true, .. }]
    ));
}

#[test]
fn full_storage_keeps_values_in_memory_and_recovers() {
    let browser = Browser::default();
    browser.set("lastpeg.count", "damaged").unwrap();
    browser.full.set(true);
    let mut tab = browser.tab();
    tab.save("count", &4u8);
    tab.save("other", &9u8);
    assert_eq!(tab.load("count"), Some(4u8));
    assert_eq!(browser.values(), ["damaged"]);
    assert_eq!(
        tab.warnings()[0],
        StorageWarning::NotSaving(StorageError::Full)
    );

    browser.full.set(false);
    tab.save("count", &5u8);
    assert_eq!(browser.tab().load("count"), Some(5u8));
    assert_eq!(browser.tab().load("other"), Some(9u8));
    assert_eq!(browser.values()[1], "damaged");
    assert!(
        !tab.warnings()
            .contains(&StorageWarning::NotSaving(StorageError::Full))
    );
}

#[test]
fn a_tab_whose_value_a_newer_release_has_moved_goes_on_and_asks_for_a_reload() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    tab.save("v4.count", &1u8);
    assert_eq!(tab.warnings(), []);
    browser
        .set(&format!("lastpeg.v{}.count", FORMAT_VERSION + 1), "{}")
        .unwrap();
    browser.remove("lastpeg.v4.count");
    assert_eq!(tab.load("v4.count"), Some(1u8));
    assert_eq!(tab.warnings(), [StorageWarning::Outdated]);
    // The newer release takes in whatever is saved under the older key.
    assert!(tab.save("v4.count", &2u8));
}
