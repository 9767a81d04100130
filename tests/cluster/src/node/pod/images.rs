//! Pulls a container's image (`images/image_manager.go`).

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Instant;

use super::sources::Source;
use super::{Failed, Worker};
use crate::node::events::Kind::{Normal, Warning};
use crate::node::{Image, locked};

const DENIED: &str = "failed to pull and unpack image \"{ref}\": failed to resolve reference \"{ref}\": \
    pull access denied, repository does not exist or may require authorization: authorization failed: \
    no basic auth credentials";

/// The name as the runtime completes it.
pub fn reference(image: &str) -> String {
    let registry = match image.split_once('/') {
        None => "docker.io/library/",
        Some((host, _)) if host.contains(['.', ':']) || host == "localhost" => "",
        Some(_) => "docker.io/",
    };
    let is_tagged = image.rsplit('/').next().is_some_and(|last| last.contains(':'));
    format!("{registry}{image}{}", if is_tagged { "" } else { ":latest" })
}

/// A made-up `imageID`, the same for the same reference.
pub fn digest(reference: &str) -> String {
    let mut hasher = DefaultHasher::new();
    reference.hash(&mut hasher);
    format!(
        "{}@sha256:{}",
        reference.rsplit_once(':').unwrap_or_default().0,
        format!("{:016x}", hasher.finish()).repeat(4)
    )
}

fn name_error(image: &str) -> Option<String> {
    let full = reference(image);
    let repository = full.split_once('/')?.1.split([':', '@']).next()?;
    if image.contains("::")
        || image.ends_with(':')
        || !image.chars().all(|c| c.is_ascii_alphanumeric() || "._-/:@".contains(c))
    {
        return Some("invalid reference format".to_owned());
    }
    repository
        .contains(char::is_uppercase)
        .then(|| format!("invalid reference format: repository name ({repository}) must be lowercase"))
}

impl Worker {
    /// The pod's pull secrets that exist. The others are reported at each sync, even for a healthy pod.
    pub(super) async fn pull_secrets(&self) -> Vec<String> {
        let (mut present, mut missing) = (Vec::new(), Vec::new());
        for secret in self.spec.image_pull_secrets.iter().flatten() {
            let exists = self.read(Source::Secret, &secret.name, None).await.is_ok();
            if exists { &mut present } else { &mut missing }.push(secret.name.clone());
        }
        if !missing.is_empty() && self.node.minor() >= 28 {
            let message = format!(
                "Unable to retrieve some image pull secrets ({}); attempting to pull the image may not succeed.",
                missing.join(", ")
            );
            self.event(None, Warning, "FailedToRetrieveImagePullSecret", &message);
        }
        present
    }

    pub(super) async fn ensure_image(&mut self, index: usize, secrets: &[String]) -> Result<Image, Failed> {
        let spec = &self.containers[index].spec;
        let (name, policy) =
            (spec.image.clone().unwrap_or_default(), spec.image_pull_policy.clone().unwrap_or_default());
        if let Some(error) = name_error(&name) {
            let message =
                format!("Failed to apply default image tag \"{name}\": couldn't parse image name \"{name}\": {error}");
            self.event(index, Warning, "InspectFailed", &message);
            return Err(self.fail_image(index, "InvalidImageName", message));
        }
        let is_built = name == self.fleet.image.0;
        let built = is_built.then(|| Image::default().user(&self.fleet.image.1.user));
        let image = built.or_else(|| self.tables.find_image(&name));
        let image = image.ok_or_else(|| self.object(&format!("no table has the image {name}")))?;
        // A scenario's fault must not depend on what another scenario has pulled.
        let cache_key = format!("{}/{name}", self.namespace());
        if policy != "Always" && (is_built || locked(&self.node.state).images.contains(&cache_key)) {
            self.event(index, Normal, "Pulled", &format!("Container image \"{name}\" already present on machine"));
            return Ok(image);
        }
        if policy == "Never" {
            let message = format!("Container image \"{name}\" is not present with pull policy of Never");
            self.event(index, Warning, "ErrImageNeverPull", &message);
            return Err(self.fail_image(index, "ErrImageNeverPull", message));
        }
        self.respect_pull_back_off(index, &name)?;
        let denied = image.pull_secret.as_ref().filter(|secret| !secrets.contains(secret)).map(|_| DENIED);
        self.pull(index, &name, image.pull_error.as_deref().or(denied)).await?;
        locked(&self.node.state).images.insert(cache_key);
        Ok(image)
    }

    fn respect_pull_back_off(&mut self, index: usize, name: &str) -> Result<(), Failed> {
        let container = &self.containers[index];
        let Some((_, error)) =
            container.failed_pull.as_ref().filter(|(at, _)| at.elapsed() < container.pull_back_off.0)
        else {
            return Ok(());
        };
        let message = format!("Back-off pulling image \"{name}\"");
        self.event(index, Normal, "BackOff", &message);
        let message = if self.node.minor() >= 32 { format!("{message}: ErrImagePull: {error}") } else { message };
        Err(self.fail_image(index, "ImagePullBackOff", message))
    }

    async fn pull(&mut self, index: usize, name: &str, error: Option<&str>) -> Result<(), Failed> {
        self.event(index, Normal, "Pulling", &format!("Pulling image \"{name}\""));
        let start = Instant::now();
        self.random_delay(300..1500).await;
        let Some(error) = error else {
            let took = format!("{:.3}s", start.elapsed().as_secs_f32());
            let detail = format!(" ({took} including waiting). Image size: 2224358 bytes.");
            let detail = if self.node.minor() >= 30 { &detail } else { "" };
            self.event(index, Normal, "Pulled", &format!("Successfully pulled image \"{name}\" in {took}{detail}"));
            return Ok(());
        };
        let full = reference(name);
        let (host, path) = full.split_once('/').unwrap_or_default();
        let url = format!("https://{host}/v2/{}", path.replacen(':', "/manifests/", 1));
        let port = self.rng.u16(32768..61000).to_string();
        let error =
            error.replace("{ref}", &full).replace("{url}", &url).replace("{host}", host).replace("{port}", &port);
        self.event(index, Warning, "Failed", &format!("Failed to pull image \"{name}\": {error}"));
        let container = &mut self.containers[index];
        // The sandbox's start brings another sync right after the first failure, and that one reports the back-off.
        self.runtime_changes += u8::from(container.failed_pull.is_none());
        container.pull_back_off.lengthen();
        container.failed_pull = Some((Instant::now(), error.clone()));
        Err(self.fail_image(index, "ErrImagePull", error))
    }

    fn fail_image(&mut self, index: usize, reason: &str, message: String) -> Failed {
        self.event(index, Warning, "Failed", &format!("Error: {reason}"));
        self.fail(index, reason, message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn completes_and_checks_names() {
        assert_eq!(reference("nginx"), "docker.io/library/nginx:latest");
        assert_eq!(reference("registry.test:5000/shop/web:1"), "registry.test:5000/shop/web:1");
        assert_eq!(name_error("shop/web:RC1"), None);
        assert!(name_error("Shop/Web:1").is_some() && name_error("web:${TAG}").is_some());
    }
}
