"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_review = require("./review.js");
const require_main = require("./index.js");
const require_task = require("./task.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
// src/commands/check/declarations.ts
function findUncheckedBindings({ workspace, changedPaths }) {
	return [...changedPaths.paths.keys()].flatMap((path) => {
		const id = /^\.memstead\/projections\/(.+\/.+)\.json$/s.exec(path)?.[1];
		const binding = workspace.bindings.find((candidate) => candidate.id === id);
		if (!id || binding?.operations.verify || workspace.invalidBindings.some((brokenBinding) => brokenBinding.id === id)) return [];
		const changeDescription = binding ? `leaves ${id} with no verify block` : `removes the binding ${id}`;
		return require_main.createDiagnostic("warning", `This change ${changeDescription}, so its sources were not checked.`);
	});
}
function findDroppedFiles(review, binding) {
	const listChangedFiles = (bindingScope) => Object.values(review.changedPaths.getScopeChanges(bindingScope)).flat();
	const baseScope = require_review.readBaseBindingScope(review, binding.id);
	const baseScopePaths = baseScope && require_main.catchUserError(() => listChangedFiles(baseScope));
	if (!baseScopePaths || baseScopePaths instanceof require_main.UserError) return [];
	const inScopePaths = new Set(listChangedFiles(binding));
	const droppedPaths = [...new Set(baseScopePaths)].filter((path) => !inScopePaths.has(path));
	const message = `This change edits files and takes them out of ${binding.id}, so they were not checked: ${require_main.formatTruncatedList(droppedPaths)}.`;
	return droppedPaths.length > 0 ? [require_main.createDiagnostic("warning", message)] : [];
}
async function isEmptySource({ sources, repository }, binding, source) {
	const scope = sources.createScope(binding, source);
	if (source.change_detection === "mtime" || require_main.findRepository(scope.base) !== repository.root) return false;
	const prefix = require_main.getPathPrefix(repository.root, scope.base);
	const getArtifact = scope.createArtifactResolver(repository.root);
	const hasArtifacts = async (directory) => (await repository.listEntriesUnder(directory)).some(({ path, submodule }) => getArtifact(path, submodule));
	return !await hasArtifacts(prefix + scope.commonDirectory) && !await hasArtifacts(prefix);
}
async function findEmptySources(review, bindings) {
	const diagnostics = [];
	for (const binding of bindings) for (const source of binding.sources.filter(require_main.isPathSource)) if (await isEmptySource(review, binding, source)) diagnostics.push(require_main.describeEmptySource(binding.id, source.name));
	return diagnostics;
}
// src/commands/check/integrity.ts
function listMemChanges({ workspace, changedPaths, files }, mems) {
	const advanceStores = mems.flatMap((mem) => require_main.listMemBindingIds(workspace, mem)).map(require_main.getAdvanceStorePath);
	const memChanges = [...files.values()].filter(({ mem }) => mem === void 0 || mems.includes(mem));
	return require_main.selectInScopeChanges({
		...changedPaths.memLocations,
		mem: "",
		mems,
		files: advanceStores
	}, memChanges);
}
function assertAnchorsFileKept(review, { name, mem, file, after }) {
	if (!mem || file !== ".memstead/anchors.json" || after) return;
	const hasEntityFile = ({ entity }) => (0, node_fs.existsSync)((0, node_path.join)(review.workspace.root, review.changedPaths.getEntityPath(entity) ?? ""));
	if (require_review.readBaseAnchors(review, mem)?.some(hasEntityFile)) throw new require_main.UserError(`This change deletes ${name}, so no drift could show in "${mem}".`, "Restore it from the base.");
}
async function findIntegrityErrors(review, mems) {
	const changes = listMemChanges(review, mems);
	const memsWithoutConfig = changes.flatMap(({ mem, file, after }) => mem && file === ".memstead/config.json" && !after ? mem : []);
	const getMem = await require_main.readMems(review.workspace, memsWithoutConfig);
	return [
		...changes.map((change) => require_main.catchUserError(() => require_main.assertFileIntegrity(change))),
		...changes.map((change) => require_main.catchUserError(() => assertAnchorsFileKept(review, change))),
		...memsWithoutConfig.map((mem) => require_main.catchUserError(() => getMem(mem)))
	].filter((result) => result instanceof require_main.UserError).map(({ message }) => require_main.createDiagnostic("error", message));
}
async function assertEntitiesLoad(review, engine, mem) {
	const { created, rewritten } = require_main.classifyEntityChanges(mem, listMemChanges(review, [mem]));
	const writtenEntities = [...created, ...rewritten].filter((change) => !(require_main.catchUserError(() => require_main.assertFileIntegrity(change)) instanceof require_main.UserError));
	if (writtenEntities.length === 0) return;
	const loadedIds = new Set((await engine.listEntities(mem)).map(({ id }) => id));
	if (writtenEntities.some(({ id }) => !loadedIds.has(id))) await require_main.assertNoLoadErrors(engine, review.workspace.root, writtenEntities);
}
async function createMassDeletionWarnings(review, binding) {
	const { workspace } = review;
	const mem = binding.destination_mem;
	const changes = listMemChanges(review, [mem]);
	if (changes.length === 0) return [];
	const currentAnchors = await require_main.readAnchors(workspace, mem);
	const anchors = {
		before: require_review.readBaseAnchors(review, mem) ?? currentAnchors,
		after: currentAnchors
	};
	const loss = await require_main.findMassLoss(workspace, binding, require_main.classifyEntityChanges(mem, changes), anchors);
	if (!loss) return [];
	const lossSummary = `${loss.lost.length} of the ${loss.total} entities of "${mem}", or all their anchors`;
	return [require_main.createDiagnostic("warning", `This change deletes ${lossSummary}, though their sources are not gone: ${require_main.formatTruncatedList(loss.lost)}.`)];
}
// src/commands/check/attribution.ts
function serializeHashSettings({ sources, deny_paths }, anchor) {
	const { pointer, preparation, scope } = sources.find(({ name }) => name === anchor.source) ?? {};
	return JSON.stringify([
		pointer,
		preparation,
		anchor.grain === "tree" && pointer !== void 0 && [scope, deny_paths]
	]);
}
function listUntruncatedPaths(artifact) {
	return [...artifact.matchAll(/[@#]|$/g)].slice(1).map(({ index }) => artifact.slice(0, index)).reverse();
}
var ChangeAttributor = class {
	review;
	binding;
	root;
	changedPaths;
	baseScope;
	writtenAnchors = new Set();
	reanchoredEntities;
	unanchoredPaths = new Set();
	changedPathByAncestor = new Map();
	constructor(review, binding, anchors) {
		this.review = review;
		this.binding = binding;
		this.root = review.workspace.root;
		this.changedPaths = review.changedPaths;
		this.baseScope = require_review.readBaseBindingScope(review, binding.id);
		for (const artifact of Object.values(this.changedPaths.getScopeChanges(binding)).flat()) for (let path = artifact; !this.changedPathByAncestor.has(path); path = node_path.posix.dirname(path)) this.changedPathByAncestor.set(path, artifact);
		const baseAnchors = require_review.readBaseAnchors(review, binding.destination_mem);
		const hashes = new Map(baseAnchors?.map((anchor) => [require_main.getAnchorIdentity(anchor), anchor.hash]));
		for (const anchor of baseAnchors ? anchors : []) {
			const hash = hashes.get(require_main.getAnchorIdentity(anchor));
			if (!hashes.has(require_main.getAnchorIdentity(anchor)) || hash && hash !== anchor.hash) this.writtenAnchors.add(anchor);
		}
		this.reanchoredEntities = new Set([...this.writtenAnchors].map(({ entity }) => entity));
		const currentIdentities = baseAnchors && new Set(anchors.map(require_main.getAnchorIdentity));
		for (const anchor of baseAnchors ?? anchors) if ((currentIdentities?.has(require_main.getAnchorIdentity(anchor)) === false || this.wasDeleted(anchor.entity)) && anchor.grain !== "url") this.unanchoredPaths.add(this.resolvePath(anchor));
	}
	attributeAnchor(anchor) {
		const path = this.resolvePath(anchor);
		const isHashedDifferently = this.baseScope && serializeHashSettings(this.baseScope, anchor) !== serializeHashSettings(this.binding, anchor);
		const changedFile = (anchor.grain === "url" ? void 0 : this.findChangedFile(path)) ?? (isHashedDifferently ? require_main.getBindingFilePath(this.binding.id) : void 0);
		return {
			path,
			changedFile,
			isTheChanges: changedFile !== void 0 || this.writtenAnchors.has(anchor) || this.changedPaths.isEntityChanged(anchor.entity)
		};
	}
	attributeArtifact(artifact, entity) {
		const path = this.changedPaths.getEntityPath(artifact) ?? artifact;
		const changedFile = this.changedPathByAncestor.get(path) ?? this.changedPaths.findChangedAncestor(path);
		const hasLostAnchor = this.unanchoredPaths.size > 0 && require_main.listAncestors(path).some((ancestor) => this.unanchoredPaths.has(ancestor));
		return {
			path,
			changedFile,
			isTheChanges: changedFile !== void 0 || hasLostAnchor || entity !== void 0 && this.changedPaths.isEntityChanged(entity)
		};
	}
	isEntityChanged(entity) {
		return this.reanchoredEntities.has(entity) || this.changedPaths.isEntityChanged(entity);
	}
	isInScope(anchor) {
		if (anchor.grain === "entity") return true;
		if (anchor.grain === "url") return !anchor.source || this.binding.sources.some(({ name }) => name === anchor.source);
		const scopes = this.changedPaths.getScopes(this.binding).filter((scope) => !scope.isEmpty);
		const path = this.resolvePath(anchor);
		const isInsideScope = (scope) => {
			const scopePath = scope.fromArtifact(path);
			if (scope.findArtifactInScope(scopePath, anchor.grain === "tree") !== void 0) return true;
			return scope.containsAnchor(anchor) && (scopePath.startsWith("..") || !(0, node_fs.existsSync)((0, node_path.join)(this.root, path)));
		};
		return scopes.length === 0 || scopes.some(isInsideScope);
	}
	resolvePath(anchor) {
		if (!require_main.isPathAnchor(anchor)) return this.changedPaths.getEntityPath(require_main.getArtifactPath(anchor.artifact)) ?? anchor.artifact;
		const isKnownPath = (path) => this.changedPathByAncestor.has(path) || this.changedPaths.paths.has(path) || (0, node_fs.existsSync)((0, node_path.join)(this.root, path)) || this.changedPaths.paths.has(this.changedPaths.resolveLinks(path));
		const resolvePath = (path) => require_main.resolveAnchorPath(anchor, path, this.binding, isKnownPath);
		return listUntruncatedPaths(anchor.artifact).map(resolvePath).find(isKnownPath) ?? resolvePath(require_main.getArtifactPath(anchor.artifact));
	}
	findChangedFile(path) {
		const { changedPaths, changedPathByAncestor } = this;
		return changedPathByAncestor.get(path) ?? changedPaths.findChangedAncestor(path) ?? changedPaths.findChangeViaLinks(path) ?? changedPathByAncestor.get(changedPaths.resolveLinks(path));
	}
	wasDeleted(entity) {
		const change = this.review.files.get(this.changedPaths.getEntityPath(entity) ?? "");
		return change !== void 0 && require_main.isBlank(change.after);
	}
};
// src/commands/check/coverage.ts
async function listFilesInScope({ workspace: { root }, changedPaths }, binding, trackedSources) {
	const files = new Set((await Promise.all(trackedSources.map((source) => source.listFiles()))).flat());
	const { added, modified, deleted } = changedPaths.getScopeChanges(binding);
	for (const path of deleted) files.delete(path);
	for (const path of [...added, ...modified]) {
		const nestedFiles = require_main.listFiles((0, node_path.join)(root, path), (name) => name === ".git").filter((nestedFile) => node_path.posix.basename(nestedFile) !== ".git");
		if (changedPaths.isLink(path)) files.delete(path);
		else if (!changedPaths.paths.get(path)?.submodule) files.add(path);
		else for (const file of nestedFiles.map((nestedFile) => `${path}/${nestedFile}`)) if (changedPaths.getScopes(binding).some((scope) => scope.findArtifactInScope(scope.fromArtifact(file)))) files.add(file);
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
		const selectedEntities = (await engine.listEntities(pointer)).filter(({ id, entity_type }) => {
			const modes = rules.filter((rule) => rule.matches(rule.byType ? entity_type : id)).map(({ mode }) => mode);
			return modes.includes("allow") && !modes.includes("deny");
		});
		ids.push(selectedEntities.map(({ id }) => id));
	}
	return ids.flat();
}
async function findCoverageGaps(review, engine, binding, trackedSources, { entities, anchors }) {
	const { root } = review.workspace;
	const artifacts = await listFilesInScope(review, binding, trackedSources);
	for (const id of await listEntitiesInScope(engine, binding)) artifacts.add(id);
	const advance = require_main.readAdvance(root, binding.id);
	for (const artifact of artifacts) if (require_main.isExcluded(advance, artifact)) artifacts.delete(artifact);
	const hash = require_main.computeBindingHash(binding);
	const bindingAnchors = anchors.filter((anchor) => (anchor.binding ?? hash) === hash);
	const isCovered = require_main.getCoverageSemantics(binding) === "curated" ? () => true : require_main.createCoverageMatcher(root, binding, bindingAnchors);
	const findings = [...artifacts].filter((artifact) => !isCovered(artifact)).map((artifact) => ({
		class: "uncovered",
		detail: "in scope, with no anchor",
		target: {
			kind: "artifact",
			artifact
		}
	}));
	const anchorsByEntity = new Map();
	for (const anchor of anchors) require_main.appendToGroup(anchorsByEntity, anchor.entity.normalize(), anchor);
	const listCandidatePaths = (word) => [word, ...binding.sources.map(({ pointer }) => `${pointer.replace(/\/$/, "")}/${word}`)];
	for (const [entity, text] of entities) {
		const mentionedArtifacts = new Set(require_main.listPathTokens(text).flatMap((word) => listCandidatePaths(word).find((candidate) => artifacts.has(candidate)) ?? []));
		if (mentionedArtifacts.size === 0) continue;
		const isAnchored = require_main.createCoverageMatcher(root, binding, anchorsByEntity.get(entity) ?? []);
		for (const artifact of [...mentionedArtifacts].filter((path) => !isAnchored(path))) {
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
const CAUSE_MESSAGES = {
	cut: "cannot be measured: the engine cuts a path at \"@\" or \"#\". Remove the anchor, and exclude the file.",
	directory: "names a path that is now a directory.",
	file: "names a path that is now a file.",
	hashless: "has no hash to compare with.",
	unobserved: "was given no state that we know by the engine."
};
const FINDINGS_BY_STATE = {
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
	if (anchor.state !== "recheck") return FINDINGS_BY_STATE[anchor.state ?? ""];
	const isHashable = anchor.grain === "tree" ? anchor.source && require_main.isDirectory((0, node_path.join)(root, path)) : !require_main.isDirectory((0, node_path.join)(root, path));
	return require_main.isHashedAnchor(anchor) && (anchor.hash || !isHashable) ? FINDINGS_BY_STATE.recheck : void 0;
}
function findCause(root, anchor, path) {
	if (!require_main.isPathAnchor(anchor) || !require_main.isHashedAnchor(anchor)) return void 0;
	if (listUntruncatedPaths(anchor.artifact).some((uncutPath) => path.endsWith(uncutPath))) return "cut";
	if (anchor.state !== "resolves" && !FINDINGS_BY_STATE[anchor.state ?? ""]) return "unobserved";
	if (!(0, node_fs.existsSync)((0, node_path.join)(root, path))) return void 0;
	const isTree = anchor.grain === "tree";
	if (isTree !== require_main.isDirectory((0, node_path.join)(root, path))) return isTree ? "file" : "directory";
	return anchor.hash || anchor.span ? void 0 : "hashless";
}
async function isReachedByLink(review, binding) {
	const anchors = await require_main.readAnchors(review.workspace, binding.destination_mem).catch(require_main.toUserError);
	if (anchors instanceof require_main.UserError) return false;
	const attribution = new ChangeAttributor(review, binding, anchors);
	return anchors.some((anchor) => require_main.isPathAnchor(anchor) && attribution.isInScope(anchor) && attribution.attributeAnchor(anchor).changedFile);
}
function measureAnchors({ workspace }, binding, attribution, anchors) {
	const otherBindingHashes = new Set(workspace.bindings.map((workspaceBinding) => require_main.computeBindingHash(workspaceBinding)));
	otherBindingHashes.delete(require_main.computeBindingHash(binding));
	const inScopeAnchors = anchors.filter((anchor) => !otherBindingHashes.has(anchor.binding ?? "") && attribution.isInScope(anchor));
	const orphanedAnchors = new Set(anchors.filter(({ state }) => state === "orphaned"));
	const measurement = {
		findings: [],
		unmeasured: [],
		diagnostics: []
	};
	const addDiagnostic = (level, message) => measurement.diagnostics.push(require_main.createDiagnostic(level, `${binding.id}: ${message}`));
	for (const anchor of inScopeAnchors) {
		const { entity, artifact } = anchor;
		const attributedAnchor = {
			...attribution.attributeAnchor(anchor),
			binding,
			anchor
		};
		const finding = describeState(workspace.root, anchor, attributedAnchor.path);
		const target = {
			kind: "anchor",
			entity,
			artifact
		};
		if (finding) measurement.findings.push({
			...finding,
			...attributedAnchor,
			target
		});
		const cause = attributedAnchor.changedFile && findCause(workspace.root, anchor, attributedAnchor.path);
		if (!cause) continue;
		if (cause === "file" || cause === "directory") orphanedAnchors.add(anchor);
		const isEntityEdited = attribution.isEntityChanged(entity);
		if (!isEntityEdited) measurement.unmeasured.push({
			...attributedAnchor,
			cause
		});
		addDiagnostic(isEntityEdited ? "warning" : "error", `${attributedAnchor.changedFile} changed, and the anchor of ${entity} on ${artifact} ${CAUSE_MESSAGES[cause]}`);
	}
	const unobservedCount = inScopeAnchors.filter(({ state }) => !state).length;
	if (unobservedCount > 0) addDiagnostic("notice", `the engine cannot observe ${require_main.formatCount(unobservedCount, "anchor")}, such as those on a URL.`);
	if (inScopeAnchors.length === 0) addDiagnostic("notice", "it has no anchor in scope, so no drift can show.");
	const entitiesWithSource = new Set(anchors.filter((anchor) => !orphanedAnchors.has(anchor)).map(({ entity }) => entity));
	return {
		...measurement,
		sourcelessEntities: [...orphanedAnchors].map(({ entity }) => entity).filter((entity) => !entitiesWithSource.has(entity))
	};
}
async function assertSubmodulesPresent(review, measurement) {
	const { step, changedPaths } = review;
	const relevantFindings = measurement.findings.filter((finding) => finding.isTheChanges || step.options.failOn === "all");
	if (relevantFindings.length === 0) return;
	const entities = new Set(relevantFindings.map(({ target }) => target.entity));
	const sourcelessEntities = new Set(measurement.sourcelessEntities);
	const deletionFindings = measurement.findings.filter(({ target: { entity = "" } }) => entities.has(entity) && sourcelessEntities.has(entity));
	for (const directory of await require_review.listMissingSubmodules(review)) if ([...relevantFindings, ...deletionFindings].some((finding) => require_main.isAtOrUnder(changedPaths.resolveLinks(finding.path), directory))) throw new require_main.UserError(require_review.describeAbsentSubmodule(changedPaths.toRepositoryPath(directory)));
}
function describeDanglingAnchors({ files }, mem, anchors) {
	const { created, deleted } = require_main.classifyEntityChanges(mem, [...files.values()]);
	const anchoredIds = new Set(anchors.map(({ entity }) => entity.normalize()));
	const danglingIds = deleted.map(({ id }) => id).filter((id) => anchoredIds.has(id));
	const unanchoredIds = created.map(({ id }) => id).filter((id) => !anchoredIds.has(id));
	if (danglingIds.length === 0 || unanchoredIds.length === 0) return [];
	return [`This change deletes ${require_main.formatTruncatedList(danglingIds)} but leaves the anchors, where they show no drift, and adds ${require_main.formatTruncatedList(unanchoredIds)} with none. In the mem's ${require_main.ANCHORS_FILE}, change each old id to its new one, or remove its entry if the entity is gone for good.`];
}
async function applyEntityMoves(review, mem, storedAnchors) {
	const { changedPaths, workspace, step } = review;
	const isEntityDeleted = ({ entity }) => changedPaths.paths.get(changedPaths.getEntityPath(entity) ?? "")?.how === "deleted";
	const movedEntities = require_review.findMovedEntities(workspace, mem, storedAnchors.some(isEntityDeleted) ? await require_review.readRenames(review) : new Map(), storedAnchors);
	const level = step.options.failOn === "never" ? "warning" : "error";
	const allAnchors = storedAnchors.map((anchor) => movedEntities.has(anchor.entity) ? {
		...anchor,
		entity: movedEntities.get(anchor.entity)
	} : anchor);
	return {
		allAnchors,
		danglingDiagnostics: describeDanglingAnchors(review, mem, allAnchors).map((message) => require_main.createDiagnostic(level, message)),
		moveDiagnostics: [...movedEntities].map(([oldId, newId]) => require_main.createDiagnostic(level, `${oldId} is now ${newId}, but its anchors are under the old id, where they show no drift. "memstead-loop accept" moves them.`))
	};
}
async function measureBinding(review, binding, engine) {
	const { workspace, sources } = review;
	const mem = binding.destination_mem;
	const statesPromise = engine?.readAnchorStates(mem).then((states) => require_main.correctTreeStates(workspace, mem, states, review.includesUntracked)).catch(require_main.toUserError);
	const getMem = await require_main.readMems(workspace, [mem, ...require_main.listSourceMems(binding).map((sourceMem) => sourceMem.mem)]);
	getMem(mem);
	const trackedSources = await sources.openSources(binding, getMem);
	await sources.assertMemNotSparse(mem);
	const entities = await require_main.readEntities(workspace, mem);
	const lossWarnings = await createMassDeletionWarnings(review, binding);
	const anchorStates = await statesPromise;
	if (anchorStates instanceof require_main.UserError) throw anchorStates;
	const { allAnchors, moveDiagnostics, danglingDiagnostics } = await applyEntityMoves(review, mem, anchorStates?.map((anchor) => ({
		...anchor,
		entity: anchor.entity_id
	})) ?? (await require_main.readAnchors(workspace, mem)).map((anchor) => ({
		...anchor,
		state: "resolves"
	})));
	const attribution = new ChangeAttributor(review, binding, allAnchors);
	const anchors = allAnchors.filter(({ entity }) => entities.get(entity.normalize())?.trim());
	const measurement = measureAnchors(review, binding, attribution, anchors);
	const { findings, unmeasured, sourcelessEntities } = measurement;
	const diagnostics = [
		...measurement.diagnostics,
		...moveDiagnostics,
		...danglingDiagnostics,
		...lossWarnings
	];
	const hasMovedEntity = moveDiagnostics.length > 0;
	if (!engine) return {
		findings,
		unmeasured,
		diagnostics,
		hasMovedEntity,
		attribution
	};
	await assertSubmodulesPresent(review, measurement);
	await assertEntitiesLoad(review, engine, mem);
	const lfsPointers = await require_main.listLfsPointers(trackedSources);
	const pointerPaths = findings.map(({ path }) => path).filter((path) => lfsPointers.has(path));
	const changedPointerPaths = pointerPaths.filter((path) => review.changedPaths.paths.has(path));
	if (changedPointerPaths.length > 0) throw new require_main.UserError(require_main.describeLfsPointers(changedPointerPaths));
	const gaps = await findCoverageGaps(review, engine, binding, trackedSources, {
		entities,
		anchors
	});
	return {
		findings: [...findings.filter(({ path }) => !lfsPointers.has(path)), ...gaps.map((gap) => ({
			...gap,
			...attribution.attributeArtifact(gap.target.artifact, gap.target.entity),
			binding
		}))],
		unmeasured,
		sourcelessEntities,
		hasMovedEntity,
		diagnostics: [...diagnostics, ...pointerPaths.length > 0 ? [require_main.createDiagnostic("warning", require_main.describeLfsPointers(pointerPaths))] : []],
		attribution
	};
}
// src/commands/check/referrers.ts
async function orderDeletions(workspace, entities) {
	const referrers = new Map();
	for (const { mem } of entities.size > 0 ? workspace.mounts : []) for (const [id, text] of await require_main.readEntities(workspace, mem).catch(() => [])) for (const link of new Set(require_main.listLinks(mem, text))) if (link !== id && entities.has(link)) require_main.appendToGroup(referrers, link, id);
	const visitedEntities = new Set();
	const orderedEntities = new Set();
	const diagnostics = [];
	const visitEntity = (entity) => {
		if (visitedEntities.has(entity) || !entities.has(entity)) return;
		visitedEntities.add(entity);
		referrers.get(entity)?.forEach(visitEntity);
		const remainingReferrers = referrers.get(entity)?.filter((referrer) => !orderedEntities.has(referrer)) ?? [];
		const message = `${entity} has lost all its files. Before it can be deleted, remove the links to it from ${require_main.formatTruncatedList(remainingReferrers)}.`;
		if (remainingReferrers.length > 0) diagnostics.push(require_main.createDiagnostic("warning", message));
		orderedEntities.add(entity);
	};
	entities.forEach(visitEntity);
	return {
		orderedEntities: [...orderedEntities],
		diagnostics
	};
}
// src/commands/check/repair.ts
const MAX_LISTED_ITEMS = 300;
const limitItems = (items) => [...new Set(items)].slice(0, MAX_LISTED_ITEMS);
const formatCommand = (...args) => args.map((argument) => /^--[\w-]*$/.test(argument) ? argument : require_main.quoteShellArgument(argument)).join(" ");
async function shouldMergeBase({ repository, changedPaths, mergedHead }, paths) {
	if (!mergedHead) return false;
	const mergedPaths = await require_review.listPathsChangedInBase(repository, mergedHead);
	const affectedPaths = new Set(paths.flatMap((path) => [path, changedPaths.resolveLinks(path)]));
	const isRelevant = (path) => require_main.findMemFile(changedPaths.memLocations, path)?.file === ".memstead/anchors.json" || require_main.listAncestors(path).some((ancestor) => affectedPaths.has(ancestor));
	return mergedPaths?.some((path) => isRelevant(changedPaths.toWorkspacePath(path))) ?? true;
}
function isOnChangedFile({ changedPaths }, { path, changedFile, binding }) {
	if (changedFile === void 0 || changedFile === require_main.getBindingFilePath(binding.id)) return false;
	return !changedPaths.isLink(changedFile) || changedPaths.findChangedAncestor(path) !== void 0;
}
async function planRepair(review, { findings, unmeasured, sourcelessEntities, hasMovedEntity }) {
	const { changedPaths } = review;
	const truncatedPathItems = unmeasured.filter(({ cause }) => cause === "cut");
	const truncatedPathAnchors = new Set(truncatedPathItems.map(({ anchor }) => anchor));
	const shouldRepin = (item) => item.anchor !== void 0 && item.anchor.grain !== "url" && !truncatedPathAnchors.has(item.anchor);
	const repinTargets = [...findings.filter(shouldRepin), ...unmeasured.filter(({ cause }) => cause !== "unobserved").filter(shouldRepin)];
	const missingPaths = new Set(findings.filter((finding) => finding.class === "unresolvable-anchor").map(({ path }) => changedPaths.resolveLinks(path)));
	const renames = missingPaths.size > 0 ? [...await require_review.readRenames(review)].filter(([oldPath, newPath]) => !require_main.isTruncatedByEngine(newPath) && require_main.listAncestors(oldPath).some((ancestor) => missingPaths.has(ancestor))) : [];
	const renamedPaths = new Set(renames.flatMap(([oldPath]) => require_main.listAncestors(oldPath)));
	const renamedSourceEntities = new Set(repinTargets.filter(({ path }) => renamedPaths.has(changedPaths.resolveLinks(path))).map(({ anchor }) => anchor.entity));
	const repinnedEntities = new Set(repinTargets.map(({ anchor }) => anchor.entity));
	const entitiesToDelete = new Set(sourcelessEntities.filter((entity) => repinnedEntities.has(entity) && !renamedSourceEntities.has(entity) && !changedPaths.isEntityChanged(entity)));
	const explicitPaths = findings.filter(shouldRepin).filter((finding) => !isOnChangedFile(review, finding) && !entitiesToDelete.has(finding.anchor.entity)).map(({ anchor, path }) => require_main.isPathAnchor(anchor) ? path : require_main.getArtifactPath(anchor.artifact));
	const mentionsToAnchor = findings.filter((finding) => finding.class === "unanchored-mention" && !require_main.isTruncatedByEngine(finding.path));
	const coveredPaths = new Set([...[...repinTargets, ...mentionsToAnchor].map(({ path }) => path), ...renames.map(([, newPath]) => newPath)]);
	const exclusionsByBinding = new Map();
	for (const { binding, target, path, anchor } of findings) if (!anchor && !coveredPaths.has(path)) require_main.appendToGroup(exclusionsByBinding, binding.id, target.artifact);
	for (const { binding, path } of truncatedPathItems) if (changedPaths.paths.get(path)?.how !== "deleted") require_main.appendToGroup(exclusionsByBinding, binding.id, path);
	const shouldAccept = hasMovedEntity || [...repinTargets, ...mentionsToAnchor].some((item) => isOnChangedFile(review, item));
	return {
		entitiesToDelete,
		anchorsToRemove: [...truncatedPathAnchors],
		mentionsToAnchor,
		shouldAccept,
		explicitPaths,
		exclusionsByBinding
	};
}
async function describeRepair(review, ref, repairInput) {
	const { step, workspace, repository, base } = review;
	const directory = require_main.getRelativePath(step.host.isRunner ? repository.root : require_main.resolveRealPath(process.cwd()), workspace.root);
	const workspaceArgs = /^(\.\.(\/|$))*$/.test(directory) ? [] : ["--workspace", directory];
	const { engineVersion = require_main.TESTED_ENGINE_VERSION } = step.options;
	const versionArgs = engineVersion === "0.25.0" ? [] : ["--memstead-version", engineVersion];
	const program = !step.host.isRunner && await require_main.findDownloadedEngine() || "memstead";
	const formatEngineCommand = (...args) => formatCommand(program, ...workspaceArgs, ...args);
	const formatAcceptCommand = (...args) => formatCommand("memstead-loop", "accept", "--base", ref, ...workspaceArgs, ...versionArgs, ...args);
	const serializeExclusions = (paths) => JSON.stringify(Object.fromEntries(limitItems(paths).map((path) => [path, "Needs no entity"])));
	const serializeAnchor = ({ target: { artifact }, path }) => {
		const [hash] = /^[\da-f]{16}$/.exec(require_main.hashFile((0, node_path.join)(workspace.root, path))) ?? [];
		return JSON.stringify({
			artifact,
			grain: "file",
			class: "anchored",
			hash
		});
	};
	const formatDeleteCommand = (entity) => {
		const file = review.changedPaths.getEntityPath(entity);
		if (!file) return formatEngineCommand("delete", entity);
		return `{ ! ${formatCommand("git", "diff", "--quiet", "--merge-base", ref, "--", node_path.posix.join(directory, file))} || ${formatEngineCommand("delete", entity)}; }`;
	};
	const { entitiesToDelete, anchorsToRemove, mentionsToAnchor, shouldAccept, explicitPaths, exclusionsByBinding } = await planRepair(review, repairInput);
	const { orderedEntities, diagnostics } = await orderDeletions(workspace, entitiesToDelete);
	const commands = [
		...limitItems(anchorsToRemove).map(({ entity, artifact }) => formatEngineCommand("update", entity, "--anchor-unset", JSON.stringify({ artifact }))),
		...limitItems(mentionsToAnchor).map((finding) => formatEngineCommand("update", finding.target.entity ?? "", "--anchor", serializeAnchor(finding))),
		...limitItems(orderedEntities).map(formatDeleteCommand),
		...shouldAccept ? [formatAcceptCommand()] : [],
		...explicitPaths.length > 0 ? [formatAcceptCommand("--", ...limitItems(explicitPaths))] : [],
		...[...exclusionsByBinding].map(([id, paths]) => formatEngineCommand("projection", "exclude", id, "--exclusions", serializeExclusions(paths)))
	];
	if (commands.length === 0) return { diagnostics };
	const paths = [...repairInput.findings, ...repairInput.unmeasured].map(({ path }) => path);
	const pullCommand = formatCommand("git", "pull", "--no-rebase", "--no-edit", "origin", base);
	const fetchCommands = step.host.isRunner && ref === base && orderedEntities.length > 0 ? [formatCommand("git", "fetch", "origin", base)] : [];
	return {
		diagnostics,
		command: [...await shouldMergeBase(review, paths) ? [pullCommand] : fetchCommands, ...commands].join(" && ")
	};
}
// src/commands/check/verify-command.ts
async function readFindings({ workspace }, binding, attribution) {
	const file = require_main.getFindingsPath(binding.id);
	const bytes = require_main.readFileWithLimit(workspace.root, file, 256);
	const findings = (bytes && require_main.findNewestBatch(require_main.parseStoredFindings({ [file]: bytes }, binding.id).batches)?.findings) ?? [];
	const anchors = await require_main.readAnchors(workspace, binding.destination_mem);
	const anchorsByTarget = new Map(anchors.map((anchor) => [require_main.getTargetKey(anchor), anchor]));
	return findings.filter((finding) => finding.class !== "uncovered" || require_main.getCoverageSemantics(binding) === "exhaustive").map((finding) => {
		const { entity, artifact } = finding.target;
		const anchor = anchorsByTarget.get(require_main.getTargetKey(finding.target));
		const attributionResult = anchor ? attribution.attributeAnchor(anchor) : attribution.attributeArtifact(artifact, entity);
		return {
			...finding,
			...attributionResult,
			binding,
			anchor
		};
	});
}
async function runVerifyCommand(review, binding, script, attribution) {
	const { step, sources, changedPaths } = review;
	const { id, destination_mem: mem } = binding;
	const task = {
		binding: id,
		operation: "verify",
		mem,
		changes: changedPaths.getScopeChanges(binding),
		findings: [],
		full: true
	};
	const env = {
		...require_main.buildChildEnvironment(step, sources.repositoryRoots),
		...require_task.writeTask(require_main.getRunDirectory(step, "check"), task)
	};
	const getFindingsChangeTime = () => (0, node_fs.statSync)((0, node_path.join)(step.root, require_main.getFindingsPath(id)), { throwIfNoEntry: false })?.ctimeMs;
	const previousChangeTime = getFindingsChangeTime();
	const { timeoutMinutes } = step.options;
	const { failure } = await require_main.createShellAgent(script).run({
		cwd: step.root,
		env,
		log: step.host.log,
		timeoutMinutes
	});
	return {
		findings: attribution && getFindingsChangeTime() !== previousChangeTime ? await readFindings(review, binding, attribution) : [],
		unmeasured: [],
		diagnostics: failure ? [require_main.createDiagnostic("error", `verify-command failed for ${id}. ${failure}`)] : []
	};
}
// src/commands/check/check.ts
const CLASSES_BY_SEVERITY = [
	...require_main.STALE_CLASSES,
	"queued-for-adjudication",
	"uncovered",
	"unanchored-mention"
];
function shouldFail(failOn, finding) {
	if (failOn === "all" || failOn === "never") return failOn === "all";
	return finding.isTheChanges && (failOn === "findings" || require_main.isStaleClass(finding.class));
}
const createDiagnosticMeasurement = (diagnostics) => ({
	findings: [],
	unmeasured: [],
	diagnostics
});
const reportUncheckedBinding = (id, { message }) => createDiagnosticMeasurement([require_main.createDiagnostic("error", `${id} could not be checked. ${message}`)]);
async function selectAffectedBindings(review, bindings) {
	const { changedPaths, repository } = review;
	const affectedBindings = new Set(bindings.filter((binding) => changedPaths.isBindingAffected(binding.id, binding)));
	const otherBindings = changedPaths.paths.size > 0 ? bindings.filter((binding) => !affectedBindings.has(binding)) : [];
	if (otherBindings.length > 0 && ([...changedPaths.paths.values()].some(({ link }) => link) || await require_review.hasTrackedSymlinks(repository))) {
		for (const binding of otherBindings) if (await isReachedByLink(review, binding)) affectedBindings.add(binding);
	}
	return bindings.filter((binding) => affectedBindings.has(binding));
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
	const measurements = [createDiagnosticMeasurement(await engine?.checkVersion() ?? [])];
	const measurementsByBinding = new Map();
	for (const binding of bindings) {
		const measurementPromise = Promise.all([measureBinding(review, binding, engine), require_task.assertEffectiveDenies(sources, binding)]).then(([measurement]) => measurement);
		measurementsByBinding.set(binding, await measurementPromise.catch((error) => reportUncheckedBinding(binding.id, require_main.toUserError(error))));
	}
	for (const [binding, { attribution }] of measurementsByBinding) {
		if (!script || !attribution) continue;
		const verifyPromise = runVerifyCommand(review, binding, script, engine ? void 0 : attribution);
		measurements.push(await verifyPromise.catch((error) => reportUncheckedBinding(binding.id, require_main.toUserError(error))));
	}
	return [...measurements, ...measurementsByBinding.values()];
}
function describeFinding({ step, changedPaths }, finding) {
	const { artifact, entity } = finding.target;
	const toRepositoryPath = (path) => path && changedPaths.toRepositoryPath(path);
	const entityFile = entity && changedPaths.getEntityPath(entity);
	const [, firstLine, lastLine] = /#L(\d+)(?:-L?(\d+))?$/.exec(artifact) ?? [];
	return {
		binding: finding.binding.id,
		class: finding.class,
		detail: finding.detail,
		artifact,
		entity,
		entityFile: toRepositoryPath(entityFile),
		file: toRepositoryPath(finding.anchor?.grain === "url" ? entityFile : finding.changedFile ?? finding.path),
		startLine: firstLine ? Number(firstLine) : void 0,
		endLine: firstLine ? Number(lastLine ?? firstLine) : void 0,
		isTheChanges: finding.isTheChanges,
		fails: shouldFail(step.options.failOn, finding)
	};
}
async function runCheck(step, baseSpec) {
	const { failOn, dryRun, bindings } = step.options;
	const workspace = require_main.readWorkspace(step.root);
	const requestedIds = require_main.resolveBindings(bindings, require_main.listBindingIds(workspace));
	const review = await require_review.readReview(step, workspace, baseSpec);
	const { changedPaths, base } = review;
	const isSelected = ({ id }) => requestedIds.length === 0 || requestedIds.includes(id);
	const selectedBindings = workspace.bindings.filter(isSelected);
	const mems = (requestedIds.length === 0 ? workspace.mounts : selectedBindings.flatMap((binding) => [{ mem: binding.destination_mem }, ...require_main.listSourceMems(binding)])).map(({ mem }) => mem);
	const verifiableBindings = selectedBindings.filter(({ operations }) => operations.verify);
	const affectedBindings = await selectAffectedBindings(review, verifiableBindings);
	const brokenBindings = workspace.invalidBindings.filter((binding) => isSelected(binding) && changedPaths.isBindingAffected(binding.id, binding.bindingScope));
	const measurements = [
		createDiagnosticMeasurement(await findIntegrityErrors(review, mems)),
		...brokenBindings.map(({ id, errorMessage: error }) => reportUncheckedBinding(id, { message: error })),
		...affectedBindings.length > 0 && !dryRun ? await checkBindings(review, affectedBindings) : []
	];
	const attributedFindings = measurements.flatMap((measurement) => measurement.findings);
	const getSeverityRank = (finding) => CLASSES_BY_SEVERITY.includes(finding.class) ? CLASSES_BY_SEVERITY.indexOf(finding.class) : CLASSES_BY_SEVERITY.length;
	const findings = attributedFindings.map((finding) => describeFinding(review, finding)).sort((a, b) => +b.fails - +a.fails || +b.isTheChanges - +a.isTheChanges || getSeverityRank(a) - getSeverityRank(b));
	const repair = await describeRepair(review, baseSpec.workingTree && baseSpec.ref || base, {
		findings: attributedFindings.filter((finding) => shouldFail(failOn, finding) || finding.isTheChanges && require_main.isStaleClass(finding.class)),
		unmeasured: measurements.flatMap((measurement) => measurement.unmeasured),
		sourcelessEntities: measurements.flatMap((measurement) => measurement.sourcelessEntities ?? []),
		hasMovedEntity: measurements.some((measurement) => measurement.hasMovedEntity)
	});
	const diagnostics = require_main.deduplicateDiagnostics([
		...workspace.diagnostics,
		...changedPaths.paths.size === 0 ? [require_main.createDiagnostic("notice", "No file differs from the base.")] : [],
		...findUncheckedBindings(review),
		...affectedBindings.flatMap((binding) => findDroppedFiles(review, binding)),
		...await findEmptySources(review, verifiableBindings),
		...measurements.flatMap((measurement) => measurement.diagnostics),
		...repair.diagnostics
	]);
	return {
		kind: "check",
		result: findings.some((finding) => finding.fails) || diagnostics.some(({ level }) => level === "error") ? "failed" : "passed",
		dryRun,
		base,
		failOn,
		notes: diagnostics,
		checked: affectedBindings.map(({ id }) => id),
		untouched: verifiableBindings.length - affectedBindings.length,
		findings,
		repair: repair.command,
		loopRepairs: attributedFindings.every((finding) => !finding.isTheChanges || finding.binding.operations.sync?.trigger === "loop")
	};
}
exports.runCheck = runCheck;
