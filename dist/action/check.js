"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_start = require("./index.js");
const require_main = require("./main.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
require("./edit-anchors.js");
// src/git/branch-diff.ts
const LINK = "120000";
const HOW = {
	A: "added",
	D: "deleted"
};
async function fetchOrFail(repository, commits, depth = 1) {
	const { ok, stderr } = await repository.fetch(commits, depth);
	if (ok) return;
	const advice = require_main.REMOTE_LACKS_IT.test(stderr) ? "origin does not have it, as after a force push. Check the next push, or a pull request." : require_main.FETCH_ADVICE;
	throw new require_start.Problem(`The base ${commits[0]} could not be fetched (${stderr}). ${advice}`);
}
async function readRemoteTip({ root, credentials }, branch) {
	const name = `refs/heads/${branch}`;
	const { ok, stdout, stderr } = await require_main.tryGit(root, [
		"ls-remote",
		"origin",
		name
	], { env: credentials });
	if (!ok) throw new require_start.Problem(`The base "${branch}" could not be looked up (${stderr}). ${require_main.FETCH_ADVICE}`);
	const tip = `${stdout}`.split("\n").find((line) => line.endsWith(`\t${name}`));
	if (!tip) throw new require_start.Problem(`origin has no branch "${branch}" to compare with. Push it first.`);
	return tip.slice(0, tip.indexOf("	"));
}
async function resolveOrFetch(repository, ref) {
	const find = async () => (await require_main.readObjects(repository.root, [`${ref}^{commit}`]))[0]?.id;
	const known = await find();
	if (!known && require_main.isCommitId(ref)) await fetchOrFail(repository, [ref]);
	const commit = known ?? await find();
	if (!commit) throw new require_start.Problem(`The base "${ref}" is not a commit in this repository. Fetch it, or correct the name.`);
	return commit;
}
function fetchMergeBase(repository, other) {
	return require_main.deepenUntilFound(() => require_main.findMergeBase({ folder: repository.root }, other, repository.head), (depth) => fetchOrFail(repository, [other, repository.head], depth), repository.shallow ? 1e400 : 0);
}
function describeCheckoutFix({ isClosed, merge }) {
	if (isClosed) return "It is closed, and a squash or rebase merge replaces its commits. Remove \"closed\" from the event's \"types\", or check the push.";
	return merge ? "Remove \"ref\" from the checkout step." : "Run the check on \"pull_request\".";
}
async function findBase(repository, spec) {
	const { isAncestor, head, merge } = spec;
	const [first, second] = ((await require_main.git(repository.root, [
		"cat-file",
		"commit",
		repository.head
	])).split("\n\n", 1)[0] ?? "").match(/(?<=^parent )\w+/gm) ?? [];
	const isTestMerge = second !== void 0 && (second === head || repository.head === merge && merge !== head);
	if (first && isTestMerge) return {
		base: await resolveOrFetch(repository, first),
		mergedHead: second
	};
	const ref = spec.branch ? await readRemoteTip(repository, spec.branch) : spec.ref;
	if (!ref) throw new require_start.Problem("This event names no base to compare with, as on a schedule or a repository's first push. Use check mode on pull_request, merge_group or later pushes.");
	if (head && head !== repository.head && await fetchMergeBase(repository, await resolveOrFetch(repository, head)) !== head) throw new require_start.Problem(`The checkout does not hold the pull request (${head}). ${describeCheckoutFix(spec)}`);
	const commit = await resolveOrFetch(repository, ref);
	const base = isAncestor ? commit : await fetchMergeBase(repository, commit);
	if (!base) throw new require_start.Problem(`The base "${ref}" shares no history with this checkout. Name another.`);
	return { base };
}
async function readChange(repository, spec) {
	const { root, head } = repository;
	const { base, mergedHead } = await findBase(repository, spec);
	const tracked = require_main.parseDiff(await require_main.gitList(root, [
		...[
			"diff",
			"--raw",
			"--no-abbrev",
			"-z",
			"--no-renames",
			"--ignore-submodules=dirty",
			base
		],
		...spec.workingTree ? [] : [head],
		"--"
	]));
	const untracked = spec.workingTree ? await require_main.listCheckoutFiles(root, ["untracked"]) : [];
	return {
		base,
		mergedHead,
		paths: [...tracked.map(({ path, submodule, status, from, entries }) => ({
			path,
			submodule,
			how: HOW[status] ?? "modified",
			link: entries.from.startsWith(LINK) || entries.to.startsWith(LINK),
			before: from?.submodule ? void 0 : from?.id
		})), ...untracked.map((path) => ({
			path: path.replace(/\/$/, ""),
			submodule: path.endsWith("/"),
			how: "added"
		}))]
	};
}
async function readBaseFiles(repository, paths) {
	if (!paths.some(({ before }) => before)) return [];
	const names = paths.map(({ before }) => before ?? "");
	const blobs = await require_main.readObjects(repository.root, names, repository.credentials).catch(require_start.asProblem);
	const missing = paths.find(({ before }, at) => before && (blobs instanceof require_start.Problem || !blobs[at]));
	if (blobs instanceof require_start.Problem || missing) {
		const cause = blobs instanceof require_start.Problem ? blobs.message : "the clone lacks it";
		throw new require_start.Problem(`The base's ${missing?.path} could not be read (${cause}). Set github-token, so that git can reach "origin", or check out with no filter.`);
	}
	return blobs.map((blob) => blob?.bytes);
}
const tracksLinks = async ({ root }) => (await require_main.gitBytes(root, [
	"ls-files",
	"--stage",
	"-z"
])).includes(`${LINK} `);
async function listMergedIn(repository, head) {
	const diff = [
		"diff-tree",
		"-r",
		"-z",
		"--name-only",
		"--no-renames",
		head,
		repository.head
	];
	const paths = await resolveOrFetch(repository, head).then(() => require_main.gitList(repository.root, diff)).catch(require_start.asProblem);
	return paths instanceof require_start.Problem ? void 0 : paths;
}
// src/git/submodules.ts
async function listAbsentSubmodules(repository) {
	const absent = [];
	for (const record of await require_main.gitList(repository, [
		"ls-files",
		"--stage",
		"-z"
	])) {
		if (!record.startsWith("160000 ")) continue;
		const path = record.slice(record.indexOf("	") + 1);
		if (!(0, node_fs.existsSync)((0, node_path.join)(repository, path, ".git"))) absent.push(path);
		else if ((0, node_fs.existsSync)((0, node_path.join)(repository, path, ".gitmodules"))) {
			const nested = await listAbsentSubmodules((0, node_path.join)(repository, path));
			absent.push(...nested.map((it) => `${path}/${it}`));
		}
	}
	return absent;
}
const describeAbsentSubmodule = (path) => `The submodule ${path} is not checked out. Set "submodules: recursive" on the checkout step, or run: git submodule update --init --recursive`;
// src/review/changed-paths.ts
const SCHEMAS = ".memstead/schemas/";
var ChangedPaths = class {
	workspace;
	repository;
	sources;
	paths;
	places;
	mems = new Set();
	links = new Map();
	relinked = new Map();
	scopes = new Map();
	changesSchemas;
	constructor(workspace, repository, fromRepository, sources) {
		this.workspace = workspace;
		this.repository = repository;
		this.sources = sources;
		this.paths = new Map(fromRepository.map((it) => [this.fromTop(it.path), it]));
		this.places = require_main.locateMems(workspace);
		this.changesSchemas = [...this.paths.keys()].some((path) => path.startsWith(SCHEMAS));
		for (const path of this.paths.keys()) {
			const { mem, file } = require_main.findMemFile(this.places, path) ?? {};
			if (mem && file !== ".memstead/changes.jsonl") this.mems.add(mem);
			if (this.isLink(path)) this.relinked.set(this.follow(path), path);
		}
	}
	fromTop(path) {
		return require_main.relativePath(this.workspace.root, (0, node_path.join)(this.repository, path));
	}
	toTop(path) {
		return require_main.relativePath(this.repository, (0, node_path.join)(this.workspace.root, path));
	}
	isLink(path) {
		return require_start.attempt(() => (0, node_fs.lstatSync)((0, node_path.join)(this.workspace.root, path), { throwIfNoEntry: false })?.isSymbolicLink()) === true;
	}
	follow(path) {
		const { root } = this.workspace;
		return require_main.relativePath(root, require_main.followLinks((0, node_path.resolve)(root, path), this.links)) || ".";
	}
	at(path) {
		return require_main.listAncestors(path).find((it) => this.paths.has(it));
	}
	behindLinks(path) {
		const reached = this.follow(path);
		if (reached === path) return void 0;
		return this.at(reached) ?? this.relinked.get(require_main.findUp(reached, (it) => this.relinked.has(it)) ?? "");
	}
	entityFile(entity) {
		const file = require_main.findEntityFile(this.places, entity);
		return file && this.paths.has(file.normalize("NFD")) ? file.normalize("NFD") : file;
	}
	editsEntity(entity) {
		return this.paths.has(this.entityFile(entity) ?? "");
	}
	changesFor(reach) {
		const changes = require_main.noChanges();
		for (const scope of this.scopesOf(reach)) {
			const prefix = require_main.pathPrefix(this.repository, scope.base);
			const fromPointer = (path) => require_main.relativePath(scope.base, (0, node_path.join)(this.repository, path));
			for (const [name, { path, how, submodule }] of this.paths) {
				let artifact;
				if (submodule && require_main.isAtOrUnder(prefix, path)) artifact = name;
				else if (path.startsWith(prefix)) artifact = scope.admit(path.slice(prefix.length), submodule);
				else if (prefix.startsWith("../")) artifact = scope.admit(fromPointer(path), submodule);
				if (artifact !== void 0) changes[how].push(artifact);
			}
		}
		return changes;
	}
	scopesOf(reach) {
		const scopes = this.scopes.get(reach) ?? reach.sources.filter(require_main.isPathSource).map((it) => this.sources.scope(reach, it));
		this.scopes.set(reach, scopes);
		return scopes;
	}
	touches(id, reach) {
		if (!reach) return this.paths.size > 0;
		const { root, mounts } = this.workspace;
		const mems = [reach.destination_mem, ...require_main.sourceMems(reach).map(({ mem }) => mem)];
		const places = [...reach.sources.filter(require_main.isPathSource).map(({ pointer }) => pointer), ...mounts.filter(({ mem }) => mems.includes(mem)).flatMap(({ storage }) => storage.type === "git-branch" ? (0, node_path.dirname)(storage.gitdir) : storage.path ?? [])].map((place) => require_main.relativePath(root, (0, node_path.resolve)(root, place)));
		return this.changesSchemas || [
			require_main.bindingFile(id),
			require_main.advanceFile(id),
			".memstead/state/mounts.json",
			".memstead/workspace.toml"
		].some((file) => this.paths.has(file)) || mems.some((mem) => this.mems.has(mem)) || places.some((place) => this.at(place) ?? this.behindLinks(place)) || Object.values(this.changesFor(reach)).flat().length > 0;
	}
};
// src/review/review.ts
async function readReview(step, workspace, spec) {
	const { root } = workspace;
	const top = require_main.findRepository(root);
	if (!top) throw new require_start.Problem(`${root} is in no git repository, so there is no change to compare.`, "Check one out.");
	const sources = new require_main.Sources(workspace, { token: step.options.token });
	const repository = await sources.repository(top);
	const { paths, ...change } = await readChange(repository, spec);
	const changed = new ChangedPaths(workspace, top, paths, sources);
	const own = [...changed.paths].flatMap(([name, path]) => {
		const inMem = require_main.findMemFile(changed.places, name);
		return (inMem || /^\.memstead\/(projections|state\/advance)\/.+\.json$/s.test(name)) && !path.submodule ? {
			name,
			path,
			inMem
		} : [];
	});
	const before = await readBaseFiles(repository, own.map(({ path }) => path));
	const files = own.map(({ name, path, inMem }, at) => {
		const after = path.how === "deleted" ? void 0 : require_main.readFileUpTo(root, name, require_main.limitOf(name));
		return [name, {
			name,
			...inMem,
			before: before[at],
			after
		}];
	});
	const includesUntracked = spec.workingTree ?? false;
	return {
		...change,
		step,
		workspace,
		sources,
		repository,
		changed,
		includesUntracked,
		files: new Map(files)
	};
}
function readBaseAnchors({ files }, mem) {
	const change = [...files.values()].find((it) => it.mem === mem && it.file === ".memstead/anchors.json");
	const anchors = change && require_start.attempt(() => require_main.parseAnchors(change.name, change.before));
	return anchors instanceof require_start.Problem ? [] : anchors;
}
function readBaseReach({ files }, binding) {
	const { name = "", before } = files.get(require_main.bindingFile(binding)) ?? {};
	const reach = before && require_start.attempt(() => require_main.parseJson(name, before, require_main.reachSchema));
	return reach instanceof require_start.Problem ? void 0 : reach;
}
async function readRenames({ repository: { root }, changed, base }) {
	const list = (wanted) => [...changed.paths.values()].flatMap(({ path, how, submodule }) => how === wanted && !submodule ? path : []);
	const [deleted, added] = [list("deleted"), list("added").filter((path) => !require_main.isFolder((0, node_path.join)(root, path)))];
	const renames = deleted.length > 0 && added.length > 0 ? await require_main.findRenamesOnDisk(root, base, [...deleted, ...added]) : [];
	return new Map(renames.map(({ from, to }) => [changed.fromTop(from), changed.fromTop(to)]));
}
async function listMissingSubmodules({ repository, changed }) {
	return (await listAbsentSubmodules(repository.root)).map((path) => changed.fromTop(path)).filter((folder) => changed.paths.get(folder)?.how !== "deleted");
}
// src/commands/check/damage.ts
function listMemChanges({ workspace, changed, files }, mems) {
	const stores = mems.flatMap((mem) => require_main.bindingsInto(workspace, mem)).map(require_main.advanceFile);
	const inMems = [...files.values()].filter(({ mem }) => mem === void 0 || mems.includes(mem));
	return require_main.selectOwnChanges({
		...changed.places,
		mem: "",
		mems,
		files: stores
	}, inMems);
}
function refuseDeletedAnchors(review, { name, mem, file, after }) {
	if (!mem || file !== ".memstead/anchors.json" || after) return;
	const isKept = ({ entity }) => (0, node_fs.existsSync)((0, node_path.join)(review.workspace.root, review.changed.entityFile(entity) ?? ""));
	if (readBaseAnchors(review, mem)?.some(isKept)) throw new require_start.Problem(`This change deletes ${name}, so no drift could show in "${mem}".`, "Restore it from the base.");
}
async function findDamage(review, mems) {
	const changes = listMemChanges(review, mems);
	const withoutConfig = changes.flatMap(({ mem, file, after }) => mem && file === ".memstead/config.json" && !after ? mem : []);
	const read = await require_main.readMems(review.workspace, withoutConfig);
	return [
		...changes.map((it) => require_start.attempt(() => require_main.refuseDamage(it))),
		...changes.map((it) => require_start.attempt(() => refuseDeletedAnchors(review, it))),
		...withoutConfig.map((mem) => require_start.attempt(() => read(mem)))
	].filter((it) => it instanceof require_start.Problem).map(({ message }) => require_start.toNote("error", message));
}
async function refuseUnloaded(review, engine, mem) {
	const { created, rewritten } = require_main.sortEntityChanges(mem, listMemChanges(review, [mem]));
	const written = [...created, ...rewritten].filter((it) => !(require_start.attempt(() => require_main.refuseDamage(it)) instanceof require_start.Problem));
	if (written.length === 0) return;
	const loaded = new Set((await engine.listEntities(mem)).map(({ id }) => id));
	if (written.some(({ id }) => !loaded.has(id))) await require_main.refuseLoadErrors(engine, review.workspace.root, written);
}
async function warnOfLoss(review, binding) {
	const [{ workspace }, mem] = [review, binding.destination_mem];
	const changes = listMemChanges(review, [mem]);
	if (changes.length === 0) return [];
	const after = await require_main.readAnchors(workspace, mem);
	const anchors = {
		before: readBaseAnchors(review, mem) ?? after,
		after
	};
	const loss = await require_main.findMassLoss(workspace, binding, require_main.sortEntityChanges(mem, changes), anchors);
	if (!loss) return [];
	const what = `${loss.lost.length} of the ${loss.total} entities of "${mem}", or all their anchors`;
	return [require_start.toNote("warning", `This change deletes ${what}, though their sources are not gone: ${require_main.listSome(loss.lost)}.`)];
}
// src/commands/check/declarations.ts
function findUncheckedBindings({ workspace, changed }) {
	return [...changed.paths.keys()].flatMap((path) => {
		const id = /^\.memstead\/projections\/(.+\/.+)\.json$/s.exec(path)?.[1];
		const binding = workspace.bindings.find((it) => it.id === id);
		if (!id || binding?.operations.verify || workspace.broken.some((it) => it.id === id)) return [];
		const what = binding ? `leaves ${id} with no verify block` : `removes the binding ${id}`;
		return require_start.toNote("warning", `This change ${what}, so its sources were not checked.`);
	});
}
function findDroppedFiles(review, binding) {
	const list = (reach) => Object.values(review.changed.changesFor(reach)).flat();
	const earlier = readBaseReach(review, binding.id);
	const before = earlier && require_start.attempt(() => list(earlier));
	if (!before || before instanceof require_start.Problem) return [];
	const kept = new Set(list(binding));
	const dropped = [...new Set(before)].filter((path) => !kept.has(path));
	const message = `This change edits files and takes them out of ${binding.id}, so they were not checked: ${require_main.listSome(dropped)}.`;
	return dropped.length > 0 ? [require_start.toNote("warning", message)] : [];
}
async function coversNothing({ sources, repository }, binding, source) {
	const scope = sources.scope(binding, source);
	if (source.change_detection === "mtime" || require_main.findRepository(scope.base) !== repository.root) return false;
	const prefix = require_main.pathPrefix(repository.root, scope.base);
	const holdsAny = async (folder) => (await repository.under(folder)).some(({ path, submodule }) => scope.admit(path.slice(prefix.length), submodule));
	return !await holdsAny(prefix + scope.folder) && !await holdsAny(prefix);
}
async function findEmptySources(review, bindings) {
	const notes = [];
	for (const binding of bindings) for (const source of binding.sources.filter(require_main.isPathSource)) if (await coversNothing(review, binding, source)) notes.push(require_main.describeEmptySource(binding.id, source.name));
	return notes;
}
// src/memstead/moved-entities.ts
function findMovedEntities(workspace, mem, renames, anchors) {
	const places = require_main.locateMems(workspace);
	const idOf = (path) => {
		const found = require_main.findMemFile(places, path);
		return found?.mem === mem && require_main.isEntityFile(found.file) ? require_main.entityIdOf(mem, found.file) : void 0;
	};
	const anchored = new Set(anchors.map(({ entity }) => entity));
	const moved = new Map();
	for (const [from, to] of [...renames].map((paths) => paths.map(idOf))) if (from && to && from !== to && anchored.has(from)) moved.set(from, to);
	return moved;
}
// src/commands/check/attribution.ts
function hashSettingsOf({ sources, deny_paths }, anchor) {
	const { pointer, preparation, scope } = sources.find(({ name }) => name === anchor.source) ?? {};
	return JSON.stringify([
		pointer,
		preparation,
		anchor.grain === "tree" && pointer !== void 0 && [scope, deny_paths]
	]);
}
function listUncutPaths(artifact) {
	return [...artifact.matchAll(/[@#]|$/g)].slice(1).map(({ index }) => artifact.slice(0, index)).reverse();
}
var Attribution = class {
	review;
	binding;
	root;
	changed;
	earlier;
	written = new Set();
	reanchored;
	unanchored = new Set();
	changedUnder = new Map();
	constructor(review, binding, anchors) {
		this.review = review;
		this.binding = binding;
		this.root = review.workspace.root;
		this.changed = review.changed;
		this.earlier = readBaseReach(review, binding.id);
		for (const artifact of Object.values(this.changed.changesFor(binding)).flat()) for (let path = artifact; !this.changedUnder.has(path); path = node_path.posix.dirname(path)) this.changedUnder.set(path, artifact);
		const atBase = readBaseAnchors(review, binding.destination_mem);
		const hashes = new Map(atBase?.map((anchor) => [require_main.identityOf(anchor), anchor.hash]));
		for (const anchor of atBase ? anchors : []) {
			const hash = hashes.get(require_main.identityOf(anchor));
			if (!hashes.has(require_main.identityOf(anchor)) || hash && hash !== anchor.hash) this.written.add(anchor);
		}
		this.reanchored = new Set([...this.written].map(({ entity }) => entity));
		const present = atBase && new Set(anchors.map(require_main.identityOf));
		for (const anchor of atBase ?? anchors) if ((present?.has(require_main.identityOf(anchor)) === false || this.wasDeleted(anchor.entity)) && anchor.grain !== "url") this.unanchored.add(this.resolve(anchor));
	}
	ofAnchor(anchor) {
		const path = this.resolve(anchor);
		const isHashedDifferently = this.earlier && hashSettingsOf(this.earlier, anchor) !== hashSettingsOf(this.binding, anchor);
		const changedFile = (anchor.grain === "url" ? void 0 : this.findChangedFile(path)) ?? (isHashedDifferently ? require_main.bindingFile(this.binding.id) : void 0);
		return {
			path,
			changedFile,
			isTheChanges: changedFile !== void 0 || this.written.has(anchor) || this.changed.editsEntity(anchor.entity)
		};
	}
	ofArtifact(artifact, entity) {
		const path = this.changed.entityFile(artifact) ?? artifact;
		const changedFile = this.changedUnder.get(path) ?? this.changed.at(path);
		const lostItsAnchor = this.unanchored.size > 0 && require_main.listAncestors(path).some((it) => this.unanchored.has(it));
		return {
			path,
			changedFile,
			isTheChanges: changedFile !== void 0 || lostItsAnchor || entity !== void 0 && this.changed.editsEntity(entity)
		};
	}
	changesEntity(entity) {
		return this.reanchored.has(entity) || this.changed.editsEntity(entity);
	}
	isInScope(anchor) {
		if (anchor.grain === "entity") return true;
		if (anchor.grain === "url") return !anchor.source || this.binding.sources.some(({ name }) => name === anchor.source);
		const scopes = this.changed.scopesOf(this.binding).filter((scope) => !scope.isEmpty);
		const path = this.resolve(anchor);
		const holds = (scope) => {
			const inside = scope.fromArtifact(path);
			if (scope.admit(inside, anchor.grain === "tree") !== void 0) return true;
			return scope.holds(anchor) && (inside.startsWith("..") || !(0, node_fs.existsSync)((0, node_path.join)(this.root, path)));
		};
		return scopes.length === 0 || scopes.some(holds);
	}
	resolve(anchor) {
		if (!require_main.isOnPath(anchor)) return this.changed.entityFile(require_main.artifactPath(anchor.artifact)) ?? anchor.artifact;
		const isOrWasThere = (it) => this.changedUnder.has(it) || this.changed.paths.has(it) || (0, node_fs.existsSync)((0, node_path.join)(this.root, it)) || this.changed.paths.has(this.changed.follow(it));
		const find = (path) => require_main.resolveAnchor(anchor, path, this.binding, isOrWasThere);
		return listUncutPaths(anchor.artifact).map(find).find(isOrWasThere) ?? find(require_main.artifactPath(anchor.artifact));
	}
	findChangedFile(path) {
		const { changed, changedUnder } = this;
		return changedUnder.get(path) ?? changed.at(path) ?? changed.behindLinks(path) ?? changedUnder.get(changed.follow(path));
	}
	wasDeleted(entity) {
		const change = this.review.files.get(this.changed.entityFile(entity) ?? "");
		return change !== void 0 && require_main.isBlank(change.after);
	}
};
// src/commands/check/coverage.ts
async function listFilesInScope({ workspace: { root }, changed }, binding, tracked) {
	const files = new Set((await Promise.all(tracked.map((source) => source.files()))).flat());
	const { added, modified, deleted } = changed.changesFor(binding);
	for (const path of deleted) files.delete(path);
	for (const path of [...added, ...modified]) {
		const inside = require_main.listFiles((0, node_path.join)(root, path), (name) => name === ".git").filter((it) => node_path.posix.basename(it) !== ".git");
		if (changed.isLink(path)) files.delete(path);
		else if (!changed.paths.get(path)?.submodule) files.add(path);
		else for (const file of inside.map((it) => `${path}/${it}`)) if (changed.scopesOf(binding).some((scope) => scope.admit(scope.fromArtifact(file)))) files.add(file);
	}
	return files;
}
async function listEntitiesInScope(engine, { sources }) {
	const ids = [];
	for (const { pointer, scope } of sources.filter(({ type, scope }) => type === "graph" && scope.length > 0)) {
		const rules = scope.map(({ path, mode }) => {
			const [, field, value = "*"] = /^(type|id):\s*(.*)$/.exec(path.trim()) ?? [];
			return {
				mode,
				byType: field === "type",
				matches: require_main.compileGlob(value)
			};
		});
		const selected = (await engine.listEntities(pointer)).filter(({ id, entity_type }) => {
			const modes = rules.filter((it) => it.matches(it.byType ? entity_type : id)).map(({ mode }) => mode);
			return modes.includes("allow") && !modes.includes("deny");
		});
		ids.push(selected.map(({ id }) => id));
	}
	return ids.flat();
}
async function findCoverageGaps(review, engine, binding, tracked, { entities, anchors }) {
	const { root } = review.workspace;
	const artifacts = await listFilesInScope(review, binding, tracked);
	for (const id of await listEntitiesInScope(engine, binding)) artifacts.add(id);
	const advance = require_main.readAdvance(root, binding.id);
	for (const artifact of artifacts) if (require_main.isExcluded(advance, artifact)) artifacts.delete(artifact);
	const hash = require_main.bindingHash(binding);
	const own = anchors.filter((anchor) => (anchor.binding ?? hash) === hash);
	const isCovered = require_main.coverageOf(binding) === "curated" ? () => true : require_main.matchAnchored(root, binding, own);
	const findings = [...artifacts].filter((artifact) => !isCovered(artifact)).map((artifact) => ({
		class: "uncovered",
		detail: "in scope, with no anchor",
		target: {
			kind: "artifact",
			artifact
		}
	}));
	const byEntity = new Map();
	for (const anchor of anchors) require_main.addTo(byEntity, anchor.entity.normalize(), anchor);
	const listMeanings = (word) => [word, ...binding.sources.map(({ pointer }) => `${pointer.replace(/\/$/, "")}/${word}`)];
	for (const [entity, text] of entities) {
		const named = new Set(require_main.listPathWords(text).flatMap((word) => listMeanings(word).find((it) => artifacts.has(it)) ?? []));
		if (named.size === 0) continue;
		const isAnchored = require_main.matchAnchored(root, binding, byEntity.get(entity) ?? []);
		for (const artifact of [...named].filter((it) => !isAnchored(it))) {
			const detail = `it names ${artifact}, and has no anchor on it`;
			findings.push({
				class: "unanchored-mention",
				detail,
				target: {
					kind: "mention",
					entity,
					artifact
				}
			});
		}
	}
	return findings;
}
// src/commands/check/measure.ts
const CAUSES = {
	cut: "cannot be measured: the engine cuts a path at \"@\" or \"#\". Remove the anchor, and exclude the file.",
	folder: "names a path that is now a folder.",
	file: "names a path that is now a file.",
	hashless: "has no hash to compare with.",
	unobserved: "was given no state that we know by the engine."
};
const FINDINGS = {
	orphaned: {
		class: "unresolvable-anchor",
		detail: "its artifact is gone"
	},
	drifted: {
		class: "drifted",
		detail: "its artifact no longer has the anchored hash"
	},
	span_absent: {
		class: "drifted",
		detail: "the passage that it quotes is gone"
	},
	recheck: {
		class: "queued-for-adjudication",
		detail: "its anchor cannot tell whether it is still right"
	}
};
function describeState(root, anchor, path) {
	if (anchor.state !== "recheck") return FINDINGS[anchor.state ?? ""];
	const isHashable = anchor.grain === "tree" ? anchor.source && require_main.isFolder((0, node_path.join)(root, path)) : !require_main.isFolder((0, node_path.join)(root, path));
	return require_main.bearsHash(anchor) && (anchor.hash || !isHashable) ? FINDINGS.recheck : void 0;
}
function findCause(root, anchor, path) {
	if (!require_main.isOnPath(anchor) || !require_main.bearsHash(anchor)) return void 0;
	if (listUncutPaths(anchor.artifact).some((it) => path.endsWith(it))) return "cut";
	if (anchor.state !== "resolves" && !FINDINGS[anchor.state ?? ""]) return "unobserved";
	if (!(0, node_fs.existsSync)((0, node_path.join)(root, path))) return void 0;
	const isTree = anchor.grain === "tree";
	if (isTree !== require_main.isFolder((0, node_path.join)(root, path))) return isTree ? "file" : "folder";
	return anchor.hash || anchor.span ? void 0 : "hashless";
}
async function isReachedByLink(review, binding) {
	const anchors = await require_main.readAnchors(review.workspace, binding.destination_mem).catch(require_start.asProblem);
	if (anchors instanceof require_start.Problem) return false;
	const attribution = new Attribution(review, binding, anchors);
	return anchors.some((it) => require_main.isOnPath(it) && attribution.isInScope(it) && attribution.ofAnchor(it).changedFile);
}
function measureAnchors({ workspace }, binding, attribution, anchors) {
	const others = new Set(workspace.bindings.map((it) => require_main.bindingHash(it)));
	others.delete(require_main.bindingHash(binding));
	const counted = anchors.filter((anchor) => !others.has(anchor.binding ?? "") && attribution.isInScope(anchor));
	const lost = new Set(anchors.filter(({ state }) => state === "orphaned"));
	const measured = {
		findings: [],
		unmeasured: [],
		notes: []
	};
	const say = (level, text) => measured.notes.push(require_start.toNote(level, `${binding.id}: ${text}`));
	for (const anchor of counted) {
		const { entity, artifact } = anchor;
		const placed = {
			...attribution.ofAnchor(anchor),
			binding,
			anchor
		};
		const finding = describeState(workspace.root, anchor, placed.path);
		const target = {
			kind: "anchor",
			entity,
			artifact
		};
		if (finding) measured.findings.push({
			...finding,
			...placed,
			target
		});
		const cause = placed.changedFile && findCause(workspace.root, anchor, placed.path);
		if (!cause) continue;
		if (cause === "file" || cause === "folder") lost.add(anchor);
		const wasLookedAt = attribution.changesEntity(entity);
		if (!wasLookedAt) measured.unmeasured.push({
			...placed,
			cause
		});
		say(wasLookedAt ? "warning" : "error", `${placed.changedFile} changed, and the anchor of ${entity} on ${artifact} ${CAUSES[cause]}`);
	}
	const unobserved = counted.filter(({ state }) => !state).length;
	if (unobserved > 0) say("notice", `the engine cannot observe ${require_main.plural(unobserved, "anchor")}, such as those on a URL.`);
	if (counted.length === 0) say("notice", "it has no anchor in scope, so no drift can show.");
	const withSource = new Set(anchors.filter((anchor) => !lost.has(anchor)).map(({ entity }) => entity));
	return {
		...measured,
		sourceless: [...lost].map(({ entity }) => entity).filter((entity) => !withSource.has(entity))
	};
}
async function refuseAbsentSubmodules(review, measured) {
	const { step, changed } = review;
	const counted = measured.findings.filter((it) => it.isTheChanges || step.options.failOn === "all");
	if (counted.length === 0) return;
	const [entities, sourceless] = [new Set(counted.map(({ target }) => target.entity)), new Set(measured.sourceless)];
	const toBeDeleted = measured.findings.filter(({ target: { entity = "" } }) => entities.has(entity) && sourceless.has(entity));
	for (const folder of await listMissingSubmodules(review)) if ([...counted, ...toBeDeleted].some((it) => require_main.isAtOrUnder(changed.follow(it.path), folder))) throw new require_start.Problem(describeAbsentSubmodule(changed.toTop(folder)));
}
function describeAnchorsLeftBehind({ files }, mem, anchors) {
	const { created, deleted } = require_main.sortEntityChanges(mem, [...files.values()]);
	const anchored = new Set(anchors.map(({ entity }) => entity.normalize()));
	const left = deleted.map(({ id }) => id).filter((id) => anchored.has(id));
	const bare = created.map(({ id }) => id).filter((id) => !anchored.has(id));
	if (left.length === 0 || bare.length === 0) return [];
	return [`This change deletes ${require_main.listSome(left)} but leaves the anchors, where they show no drift, and adds ${require_main.listSome(bare)} with none. In the mem's ${require_main.ANCHORS_FILE}, change each old id to its new one, or remove its entry if the entity is gone for good.`];
}
async function followMoves(review, mem, stored) {
	const { changed, workspace, step } = review;
	const isLeft = ({ entity }) => changed.paths.get(changed.entityFile(entity) ?? "")?.how === "deleted";
	const moved = findMovedEntities(workspace, mem, stored.some(isLeft) ? await readRenames(review) : new Map(), stored);
	const level = step.options.failOn === "never" ? "warning" : "error";
	const all = stored.map((it) => moved.has(it.entity) ? {
		...it,
		entity: moved.get(it.entity)
	} : it);
	return {
		all,
		leftBehind: describeAnchorsLeftBehind(review, mem, all).map((text) => require_start.toNote(level, text)),
		moves: [...moved].map(([from, to]) => require_start.toNote(level, `${from} is now ${to}, but its anchors are under the old id, where they show no drift. "memstead-loop accept" moves them.`))
	};
}
async function measureBinding(review, binding, engine) {
	const [{ workspace, sources }, mem] = [review, binding.destination_mem];
	const observing = engine?.readAnchorStates(mem).then((states) => require_main.correctTreeStates(workspace, mem, states, review.includesUntracked)).catch(require_start.asProblem);
	const mems = await require_main.readMems(workspace, [mem, ...require_main.sourceMems(binding).map((it) => it.mem)]);
	mems(mem);
	const tracked = await sources.of(binding, mems);
	await sources.refuseSparseMem(mem);
	const entities = await require_main.readEntities(workspace, mem);
	const loss = await warnOfLoss(review, binding);
	const observed = await observing;
	if (observed instanceof require_start.Problem) throw observed;
	const { all, moves, leftBehind } = await followMoves(review, mem, observed?.map((it) => ({
		...it,
		entity: it.entity_id
	})) ?? (await require_main.readAnchors(workspace, mem)).map((it) => ({
		...it,
		state: "resolves"
	})));
	const attribution = new Attribution(review, binding, all);
	const anchors = all.filter(({ entity }) => entities.get(entity.normalize())?.trim());
	const measured = measureAnchors(review, binding, attribution, anchors);
	const { findings, unmeasured, sourceless } = measured;
	const [notes, hasMovedEntity] = [[
		...measured.notes,
		...moves,
		...leftBehind,
		...loss
	], moves.length > 0];
	if (!engine) return {
		findings,
		unmeasured,
		notes,
		hasMovedEntity,
		attribution
	};
	await refuseAbsentSubmodules(review, measured);
	await refuseUnloaded(review, engine, mem);
	const pointers = await require_main.listLfsPointers(tracked);
	const hidden = findings.map(({ path }) => path).filter((path) => pointers.has(path));
	const needed = hidden.filter((path) => review.changed.paths.has(path));
	if (needed.length > 0) throw new require_start.Problem(require_main.describeLfsPointers(needed));
	const gaps = await findCoverageGaps(review, engine, binding, tracked, {
		entities,
		anchors
	});
	return {
		findings: [...findings.filter(({ path }) => !pointers.has(path)), ...gaps.map((gap) => ({
			...gap,
			...attribution.ofArtifact(gap.target.artifact, gap.target.entity),
			binding
		}))],
		unmeasured,
		sourceless,
		hasMovedEntity,
		notes: [...notes, ...hidden.length > 0 ? [require_start.toNote("warning", require_main.describeLfsPointers(hidden))] : []],
		attribution
	};
}
// src/commands/check/referrers.ts
async function orderDeletions(workspace, entities) {
	const referrers = new Map();
	for (const { mem } of entities.size > 0 ? workspace.mounts : []) for (const [id, text] of await require_main.readEntities(workspace, mem).catch(() => [])) for (const link of new Set(require_main.listLinks(mem, text))) if (link !== id && entities.has(link)) require_main.addTo(referrers, link, id);
	const [seen, ordered, notes] = [
		new Set(),
		new Set(),
		[]
	];
	const add = (entity) => {
		if (seen.has(entity) || !entities.has(entity)) return;
		seen.add(entity);
		referrers.get(entity)?.forEach(add);
		const left = referrers.get(entity)?.filter((it) => !ordered.has(it)) ?? [];
		const advice = `${entity} has lost all its files. Before it can be deleted, remove the links to it from ${require_main.listSome(left)}.`;
		if (left.length > 0) notes.push(require_start.toNote("warning", advice));
		ordered.add(entity);
	};
	entities.forEach(add);
	return {
		ordered: [...ordered],
		notes
	};
}
// src/commands/check/repair.ts
const MAX_NAMED = 300;
const takeSome = (items) => [...new Set(items)].slice(0, MAX_NAMED);
const command = (...words) => words.map((it) => /^--[\w-]*$/.test(it) ? it : require_main.shellWord(it)).join(" ");
async function mustMergeBase({ repository, changed, mergedHead }, paths) {
	if (!mergedHead) return false;
	const merged = await listMergedIn(repository, mergedHead);
	const wanted = new Set(paths.flatMap((path) => [path, changed.follow(path)]));
	const matters = (path) => require_main.findMemFile(changed.places, path)?.file === ".memstead/anchors.json" || require_main.listAncestors(path).some((it) => wanted.has(it));
	return merged?.some((path) => matters(changed.fromTop(path))) ?? true;
}
function isOnChange({ changed }, { path, changedFile, binding }) {
	if (changedFile === void 0 || changedFile === require_main.bindingFile(binding.id)) return false;
	return !changed.isLink(changedFile) || changed.at(path) !== void 0;
}
async function planRepair(review, { findings, unmeasured, sourceless, hasMovedEntity }) {
	const { changed } = review;
	const cut = unmeasured.filter(({ cause }) => cause === "cut");
	const isCut = new Set(cut.map(({ anchor }) => anchor));
	const needsRepin = (it) => it.anchor !== void 0 && it.anchor.grain !== "url" && !isCut.has(it.anchor);
	const pins = [...findings.filter(needsRepin), ...unmeasured.filter(({ cause }) => cause !== "unobserved").filter(needsRepin)];
	const gone = new Set(findings.filter((it) => it.class === "unresolvable-anchor").map(({ path }) => changed.follow(path)));
	const renames = gone.size > 0 ? [...await readRenames(review)].filter(([from, to]) => !require_main.isCutByEngine(to) && require_main.listAncestors(from).some((it) => gone.has(it))) : [];
	const renamed = new Set(renames.flatMap(([from]) => require_main.listAncestors(from)));
	const followed = new Set(pins.filter(({ path }) => renamed.has(changed.follow(path))).map(({ anchor }) => anchor.entity));
	const pinned = new Set(pins.map(({ anchor }) => anchor.entity));
	const toDelete = new Set(sourceless.filter((it) => pinned.has(it) && !followed.has(it) && !changed.editsEntity(it)));
	const toName = findings.filter(needsRepin).filter((it) => !isOnChange(review, it) && !toDelete.has(it.anchor.entity)).map(({ anchor, path }) => require_main.isOnPath(anchor) ? path : require_main.artifactPath(anchor.artifact));
	const toAnchor = findings.filter((it) => it.class === "unanchored-mention" && !require_main.isCutByEngine(it.path));
	const willBeCovered = new Set([...[...pins, ...toAnchor].map(({ path }) => path), ...renames.map(([, to]) => to)]);
	const toExclude = new Map();
	for (const { binding, target, path, anchor } of findings) if (!anchor && !willBeCovered.has(path)) require_main.addTo(toExclude, binding.id, target.artifact);
	for (const { binding, path } of cut) if (changed.paths.get(path)?.how !== "deleted") require_main.addTo(toExclude, binding.id, path);
	const accepts = hasMovedEntity || [...pins, ...toAnchor].some((it) => isOnChange(review, it));
	return {
		toDelete,
		toUnanchor: [...isCut],
		toAnchor,
		accepts,
		toName,
		toExclude
	};
}
async function describeRepair(review, ref, toRepair) {
	const { step, workspace, repository, base } = review;
	const folder = require_main.relativePath(step.host.isRunner ? repository.root : require_main.realPath(process.cwd()), workspace.root);
	const where = /^(\.\.(\/|$))*$/.test(folder) ? [] : ["--workspace", folder];
	const { engineVersion = require_main.KNOWN_VERSION } = step.options;
	const version = engineVersion === "0.25.0" ? [] : ["--memstead-version", engineVersion];
	const program = !step.host.isRunner && await require_main.findDownloadedEngine() || "memstead";
	const engine = (...words) => command(program, ...where, ...words);
	const accept = (...words) => command("memstead-loop", "accept", "--base", ref, ...where, ...version, ...words);
	const reasons = (paths) => JSON.stringify(Object.fromEntries(takeSome(paths).map((it) => [it, "Needs no entity"])));
	const anchorOn = ({ target: { artifact }, path }) => {
		const [hash] = /^[\da-f]{16}$/.exec(require_main.hashFile((0, node_path.join)(workspace.root, path))) ?? [];
		return JSON.stringify({
			artifact,
			grain: "file",
			class: "anchored",
			hash
		});
	};
	const deleteUnedited = (entity) => {
		const file = review.changed.entityFile(entity);
		if (!file) return engine("delete", entity);
		return `{ ! ${command("git", "diff", "--quiet", "--merge-base", ref, "--", node_path.posix.join(folder, file))} || ${engine("delete", entity)}; }`;
	};
	const { toDelete, toUnanchor, toAnchor, accepts, toName, toExclude } = await planRepair(review, toRepair);
	const { ordered, notes } = await orderDeletions(workspace, toDelete);
	const steps = [
		...takeSome(toUnanchor).map(({ entity, artifact }) => engine("update", entity, "--anchor-unset", JSON.stringify({ artifact }))),
		...takeSome(toAnchor).map((it) => engine("update", it.target.entity ?? "", "--anchor", anchorOn(it))),
		...takeSome(ordered).map(deleteUnedited),
		...accepts ? [accept()] : [],
		...toName.length > 0 ? [accept("--", ...takeSome(toName))] : [],
		...[...toExclude].map(([id, paths]) => engine("projection", "exclude", id, "--exclusions", reasons(paths)))
	];
	if (steps.length === 0) return { notes };
	const paths = [...toRepair.findings, ...toRepair.unmeasured].map(({ path }) => path);
	const pull = command("git", "pull", "--no-rebase", "--no-edit", "origin", base);
	const fetch = step.host.isRunner && ref === base && ordered.length > 0 ? [command("git", "fetch", "origin", base)] : [];
	return {
		notes,
		command: [...await mustMergeBase(review, paths) ? [pull] : fetch, ...steps].join(" && ")
	};
}
// src/commands/check/check.ts
const CLASSES = [
	...require_main.STALE_CLASSES,
	"queued-for-adjudication",
	"uncovered",
	"unanchored-mention"
];
function fails(failOn, finding) {
	if (failOn === "all" || failOn === "never") return failOn === "all";
	return finding.isTheChanges && (failOn === "findings" || require_main.isStaleClass(finding.class));
}
const onlyNotes = (notes) => ({
	findings: [],
	unmeasured: [],
	notes
});
const reportUnchecked = (id, { message }) => onlyNotes([require_start.toNote("error", `${id} could not be checked. ${message}`)]);
async function selectTouched(review, bindings) {
	const { changed, repository } = review;
	const touched = new Set(bindings.filter((binding) => changed.touches(binding.id, binding)));
	const others = changed.paths.size > 0 ? bindings.filter((binding) => !touched.has(binding)) : [];
	if (others.length > 0 && ([...changed.paths.values()].some(({ link }) => link) || await tracksLinks(repository))) {
		for (const binding of others) if (await isReachedByLink(review, binding)) touched.add(binding);
	}
	return bindings.filter((binding) => touched.has(binding));
}
async function checkBindings(review, bindings) {
	const { step, sources } = review;
	const script = step.options.scripts.verify;
	const options = {
		...step.options,
		installsEngine: script === void 0
	};
	const engine = await require_main.openEngine({
		...step,
		options
	}, sources.repositoryRoots, script !== void 0);
	const results = [onlyNotes(await engine?.checkVersion() ?? [])];
	const measured = new Map();
	for (const binding of bindings) measured.set(binding, await measureBinding(review, binding, engine).catch((error) => reportUnchecked(binding.id, require_start.asProblem(error))));
	for (const [binding, { attribution }] of measured) {
		if (!script || !attribution) continue;
		const { runVerifyCommand } = await Promise.resolve().then(() => require("./verify-command.js"));
		const running = runVerifyCommand(review, binding, script, engine ? void 0 : attribution);
		results.push(await running.catch((error) => reportUnchecked(binding.id, require_start.asProblem(error))));
	}
	return [...results, ...measured.values()];
}
function describeFinding({ step, changed }, found) {
	const { artifact, entity } = found.target;
	const fromRepository = (path) => path && changed.toTop(path);
	const entityFile = entity && changed.entityFile(entity);
	const [, first, last] = /#L(\d+)(?:-L?(\d+))?$/.exec(artifact) ?? [];
	return {
		binding: found.binding.id,
		class: found.class,
		detail: found.detail,
		artifact,
		entity,
		entityFile: fromRepository(entityFile),
		file: fromRepository(found.anchor?.grain === "url" ? entityFile : found.changedFile ?? found.path),
		startLine: first ? Number(first) : void 0,
		endLine: first ? Number(last ?? first) : void 0,
		isTheChanges: found.isTheChanges,
		fails: fails(step.options.failOn, found)
	};
}
async function check(step, spec) {
	const { failOn, dryRun, bindings } = step.options;
	const workspace = require_main.readWorkspace(step.root);
	const named = require_main.resolveBindings(bindings, require_main.bindingIds(workspace));
	const review = await readReview(step, workspace, spec);
	const { changed, base } = review;
	const isWanted = ({ id }) => named.length === 0 || named.includes(id);
	const wanted = workspace.bindings.filter(isWanted);
	const mems = (named.length === 0 ? workspace.mounts : wanted.flatMap((it) => [{ mem: it.destination_mem }, ...require_main.sourceMems(it)])).map(({ mem }) => mem);
	const verifiable = wanted.filter(({ operations }) => operations.verify);
	const touched = await selectTouched(review, verifiable);
	const broken = workspace.broken.filter((it) => isWanted(it) && changed.touches(it.id, it.reach));
	const results = [
		onlyNotes(await findDamage(review, mems)),
		...broken.map(({ id, problem }) => reportUnchecked(id, { message: problem })),
		...touched.length > 0 && !dryRun ? await checkBindings(review, touched) : []
	];
	const found = results.flatMap((it) => it.findings);
	const severity = (it) => CLASSES.includes(it.class) ? CLASSES.indexOf(it.class) : CLASSES.length;
	const findings = found.map((it) => describeFinding(review, it)).sort((a, b) => +b.fails - +a.fails || +b.isTheChanges - +a.isTheChanges || severity(a) - severity(b));
	const repair = await describeRepair(review, spec.workingTree && spec.ref || base, {
		findings: found.filter((it) => fails(failOn, it) || it.isTheChanges && require_main.isStaleClass(it.class)),
		unmeasured: results.flatMap((it) => it.unmeasured),
		sourceless: results.flatMap((it) => it.sourceless ?? []),
		hasMovedEntity: results.some((it) => it.hasMovedEntity)
	});
	const notes = require_main.uniqueNotes([
		...workspace.notes,
		...changed.paths.size === 0 ? [require_start.toNote("notice", "No file differs from the base.")] : [],
		...findUncheckedBindings(review),
		...touched.flatMap((binding) => findDroppedFiles(review, binding)),
		...await findEmptySources(review, verifiable),
		...results.flatMap((it) => it.notes),
		...repair.notes
	]);
	return {
		kind: "check",
		result: findings.some((it) => it.fails) || notes.some(({ level }) => level === "error") ? "failed" : "passed",
		dryRun,
		base,
		failOn,
		notes,
		checked: touched.map(({ id }) => id),
		untouched: verifiable.length - touched.length,
		findings,
		repair: repair.command,
		loopRepairs: found.every((it) => !it.isTheChanges || it.binding.operations.sync?.trigger === "loop")
	};
}
exports.check = check;
