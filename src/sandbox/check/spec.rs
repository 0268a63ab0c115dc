//! Checks request bodies against Discord's OpenAPI file.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use boon::{Compiler, SchemaIndex, Schemas, ValidationError};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::sandbox::route::Route;

const LOCATION: &str = "urn:discord:openapi";

static LOADED: Mutex<BTreeMap<PathBuf, Arc<Spec>>> = Mutex::new(BTreeMap::new());

pub struct Spec {
    schemas: Schemas,
    bodies: HashMap<Route, SchemaIndex>,
}

impl Spec {
    /// Compiles the schemas of the routes that we serve, the first time that a process asks.
    pub fn load(path: &Path) -> io::Result<Arc<Self>> {
        let mut loaded = LOADED.lock();
        if let Some(spec) = loaded.get(path) {
            return Ok(spec.clone());
        }
        let spec = Self::compile(path).map(Arc::new).map_err(|cause| {
            io::Error::other(format!(
                "cannot use {} as Discord's OpenAPI file: {cause}",
                path.display()
            ))
        })?;
        loaded.insert(path.to_owned(), spec.clone());
        Ok(spec)
    }

    pub fn check(&self, route: Route, body: &Value) -> Result<(), String> {
        let Some(&schema) = self.bodies.get(&route) else {
            return Ok(());
        };
        let body = reconcile(body.clone());
        self.schemas
            .validate(&body, schema)
            .map_err(|error| deepest(&error).to_string())
    }

    fn compile(path: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        let document: Value = serde_json::from_slice(&std::fs::read(path)?)?;
        let mut compiler = Compiler::new();
        let mut wanted = Vec::new();
        for &(route, method, template) in Route::TABLE {
            let operation = &document["paths"][template][method.to_lowercase()];
            let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
            if !schema.is_null() {
                wanted.push((route, schema));
            }
        }
        if wanted.is_empty() {
            return Err("it describes none of the bot's requests".into());
        }
        let bodies: Vec<_> = wanted.iter().map(|(_, schema)| schema).collect();
        compiler.add_resource(
            LOCATION,
            json!({ "bodies": bodies, "components": document["components"] }),
        )?;
        let mut spec = Self {
            schemas: Schemas::new(),
            bodies: HashMap::new(),
        };
        for (n, (route, _)) in wanted.iter().enumerate() {
            let schema = compiler.compile(&format!("{LOCATION}#/bodies/{n}"), &mut spec.schemas)?;
            spec.bodies.insert(*route, schema);
        }
        Ok(spec)
    }
}

/// Discord's documentation allows two forms that its OpenAPI file lacks: a number as an
/// upload's id, and a string as a command's permissions.
fn reconcile(mut body: Value) -> Value {
    for pointer in ["/attachments", "/data/attachments"] {
        let entries = body.pointer_mut(pointer).and_then(Value::as_array_mut);
        for id in entries
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.get_mut("id"))
        {
            if id.is_u64() {
                *id = id.to_string().into();
            }
        }
    }
    let commands = body.as_array_mut().into_iter().flatten();
    for bits in commands.filter_map(|command| command.get_mut("default_member_permissions")) {
        if let Some(number) = bits.as_str().and_then(|text| text.parse::<u64>().ok()) {
            *bits = number.into();
        }
    }
    body
}

/// Of the many ways that a body fails a union, the one that got furthest is the likely cause.
fn deepest<'a, 's, 'v>(error: &'a ValidationError<'s, 'v>) -> &'a ValidationError<'s, 'v> {
    let causes = error.causes.iter().map(deepest);
    causes
        .max_by_key(|cause| cause.instance_location.tokens.len())
        .unwrap_or(error)
}
