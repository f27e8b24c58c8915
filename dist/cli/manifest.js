"use strict";
const require_main = require("./index.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
// src/memstead/edit-anchors.ts
async function withAcceptLock(root, callback) {
	const releaseLock = await require_main.lockWorkspace(root, "accept");
	return callback().finally(releaseLock);
}
async function editAnchors(workspace, mem, message, editAnchor) {
	const { bytes } = await require_main.readMemFile(workspace, mem, require_main.ANCHORS_FILE);
	const anchorsFile = JSON.parse(`${bytes}`);
	const anchors = Object.entries(anchorsFile.entities).flatMap(([entity, rows]) => rows.flatMap((row) => editAnchor({
		...row,
		entity
	}) ?? []));
	const rowsByEntity = new Map();
	for (const { entity, ...row } of new Map(anchors.map((anchor) => [require_main.getAnchorIdentity(anchor), anchor])).values()) require_main.appendToGroup(rowsByEntity, entity, row);
	const editedBytes = require_main.encodeJson({
		...anchorsFile,
		entities: Object.fromEntries(rowsByEntity)
	});
	if (!editedBytes.equals(require_main.encodeJson(anchorsFile))) await require_main.writeMemFile(workspace, mem, require_main.ANCHORS_FILE, editedBytes, message);
}
const CORRECTION_MESSAGE = "Correct the hashes that the engine filled in";
async function correctFilledHashes(workspace, mem, { allowed: anchorsToHash, withheld: anchorsToSkip }, includesUntracked = false) {
	const hashes = new Map(await require_main.readCloneHashes(workspace, mem, anchorsToHash, includesUntracked));
	for (const anchor of anchorsToSkip) hashes.set(require_main.getAnchorIdentity(anchor), void 0);
	const shouldCorrectHash = (anchor) => anchor.hash_source === "backfill" && hashes.has(require_main.getAnchorIdentity(anchor));
	if (hashes.size === 0 || !(await require_main.readAnchors(workspace, mem)).some(shouldCorrectHash)) return;
	await editAnchors(workspace, mem, CORRECTION_MESSAGE, (anchor) => {
		const hash = hashes.get(require_main.getAnchorIdentity(anchor));
		return shouldCorrectHash(anchor) ? {
			...anchor,
			hash,
			hash_source: hash && anchor.hash_source
		} : anchor;
	});
}
async function hashAnchors(workspace, mem, engine, shouldHash, includesUntracked = false) {
	const { name, bytes } = await require_main.readMemFile(workspace, mem, require_main.ANCHORS_FILE);
	const verifyResult = await engine.verifyAnchors(mem);
	if (bytes && verifyResult.hash_backfilled > 0) {
		const hashlessAnchors = require_main.parseAnchors(name, bytes).filter(({ hash }) => !hash);
		const anchorsToHash = hashlessAnchors.filter(shouldHash);
		const anchorsToSkip = hashlessAnchors.filter((anchor) => !shouldHash(anchor));
		if (anchorsToHash.length === 0) await require_main.writeMemFile(workspace, mem, require_main.ANCHORS_FILE, bytes, CORRECTION_MESSAGE);
		else await correctFilledHashes(workspace, mem, {
			allowed: anchorsToHash,
			withheld: anchorsToSkip
		}, includesUntracked);
	}
	return {
		...verifyResult,
		anchors: await require_main.correctTreeStates(workspace, mem, verifyResult.anchors, includesUntracked)
	};
}
// src/task/manifest.ts
const getManifestPath = (taskDirectory) => (0, node_path.join)(taskDirectory, "ticket.json");
function readAcceptManifest(taskFile) {
	const manifestFile = taskFile && getManifestPath((0, node_path.dirname)(taskFile));
	return manifestFile && (0, node_fs.existsSync)(manifestFile) ? JSON.parse((0, node_fs.readFileSync)(manifestFile, "utf8")) : void 0;
}
function addCliToPath({ host, root }, taskFile) {
	const binDirectory = (0, node_path.join)(host.getJobDirectory(root), "bin");
	const [quotedTaskFile, ...command] = [
		taskFile,
		process.execPath,
		require_main.getBundlePath("cli")
	].map(require_main.wrapInSingleQuotes);
	require_main.writeFileAtomically((0, node_path.join)(binDirectory, "memstead-loop"), `#!/bin/sh\nMEMSTEAD_TASK_FILE=${quotedTaskFile} MEMSTEAD_LOOP_IS_RUNNER=${host.isRunner} exec ${command.join(" ")} "$@"\n`);
	(0, node_fs.chmodSync)((0, node_path.join)(binDirectory, "memstead-loop"), 493);
	if (!process.env.PATH?.startsWith(binDirectory + node_path.delimiter)) host.addToPath(binDirectory);
}
Object.defineProperty(exports, "addCliToPath", {
	enumerable: true,
	get: function() {
		return addCliToPath;
	}
});
Object.defineProperty(exports, "correctFilledHashes", {
	enumerable: true,
	get: function() {
		return correctFilledHashes;
	}
});
Object.defineProperty(exports, "editAnchors", {
	enumerable: true,
	get: function() {
		return editAnchors;
	}
});
Object.defineProperty(exports, "getManifestPath", {
	enumerable: true,
	get: function() {
		return getManifestPath;
	}
});
Object.defineProperty(exports, "hashAnchors", {
	enumerable: true,
	get: function() {
		return hashAnchors;
	}
});
Object.defineProperty(exports, "readAcceptManifest", {
	enumerable: true,
	get: function() {
		return readAcceptManifest;
	}
});
Object.defineProperty(exports, "withAcceptLock", {
	enumerable: true,
	get: function() {
		return withAcceptLock;
	}
});
