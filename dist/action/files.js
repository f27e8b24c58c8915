"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
require("./index.js");
let node_util = require("node:util");
const require_anchors = require("./anchors.js");
const require_main = require("./main.js");
// src/publish/merge/baselines.ts
function mergeConfig(merge, path, hasConflict) {
	const documents = require_anchors.readJson(merge, path);
	const states = require_anchors.readTables(documents, "syncState");
	const state = require_anchors.mergeKeys(states, (sides, key) => {
		return hasConflict && require_main.isSyncedKey(key) && sides[0] !== void 0 ? sides[2] : require_anchors.pickOrTheirs(sides);
	});
	const config = require_anchors.mergeKeys(require_anchors.mapSides(documents, require_anchors.asTable), (sides, key) => {
		if (key === "syncState") return require_anchors.isEmpty(state) && !sides[2] ? void 0 : require_main.sortedByKey(state);
		if (key !== "mutationStamp" && require_anchors.pickChange(sides) === require_anchors.CONFLICT) merge.conflicts.add(path);
		return require_anchors.pickOrTheirs(sides);
	});
	require_anchors.writeJson(merge, path, documents, require_anchors.pickOrTheirs(require_anchors.mapSides(documents, Boolean)) ? config : void 0, "\n");
	const keepSynced = (table) => require_anchors.filterKeys(table, (key) => require_main.isSyncedKey(key));
	return {
		baselines: require_anchors.mapSides(states, keepSynced),
		merged: keepSynced(state)
	};
}
function mergeAdvanceStore(merge, path, binding, mem, synced) {
	const documents = require_anchors.readJson(merge, path);
	const [base, ours, theirs] = require_anchors.mapSides(documents, require_anchors.asTable);
	const keepOwn = (table = {}) => require_anchors.filterKeys(table, (key) => key.startsWith(`${binding}/`));
	const [baseFits, oursFits, theirsFits] = require_anchors.mapSides(mem?.baselines ?? [
		{},
		{},
		{}
	], (table) => (0, node_util.isDeepStrictEqual)(keepOwn(table), keepOwn(mem?.merged)));
	const dropProgress = (store) => ({
		...store,
		frozen_slice: void 0,
		dispositions: void 0
	});
	let ourStore = oursFits ? ours : dropProgress(ours);
	if (!oursFits && baseFits) {
		const dispositions = {
			...require_anchors.asTable(base.dispositions),
			...synced,
			...require_anchors.asTable(ours.dispositions)
		};
		ourStore = {
			...ours,
			frozen_slice: base.frozen_slice,
			dispositions
		};
	}
	const stores = [
		baseFits ? base : dropProgress(base),
		ourStore,
		theirsFits ? theirs : dropProgress(theirs)
	];
	const mergeField = (name, needsReview) => require_main.sortedByKey(require_anchors.mergeKeys(require_anchors.readTables(stores, name), (sides, key) => needsReview?.(key) ? sides[2] : require_anchors.pickOrTheirs(sides)));
	const slices = require_anchors.readTables(stores, "frozen_slice");
	const [added, modified, deleted] = [
		"added",
		"modified",
		"deleted"
	].map((name) => mergeSets(require_anchors.mapSides(slices, (slice) => require_anchors.asList(slice[name]).map(String))));
	const dispositions = mergeField("dispositions", mem?.needsReview);
	const exclusions = {
		exclusions: mergeField("exclusions", mem?.needsReview),
		exclusion_sources: mergeField("exclusion_sources", mem?.needsReview),
		entity_exclusions: mergeField("entity_exclusions")
	};
	const known = {
		binding,
		frozen_slice: {
			added,
			modified,
			deleted
		},
		dispositions
	};
	const rest = require_anchors.filterKeys(require_anchors.mergeKeys(stores, require_anchors.pickOrTheirs), (key) => !(key in known || key in exclusions));
	const optional = {
		...Object.fromEntries(Object.entries(exclusions).filter(([, it]) => !require_anchors.isEmpty(it))),
		...rest
	};
	const isGone = [
		added,
		modified,
		deleted,
		dispositions,
		optional
	].every((it) => require_anchors.isEmpty(it ?? {})) && !require_anchors.pickOrTheirs(require_anchors.mapSides(documents, Boolean));
	require_anchors.writeJson(merge, path, documents, isGone ? void 0 : {
		...known,
		...optional
	}, "");
}
function mergeSets(sides) {
	const tables = require_anchors.mapSides(sides, (list) => Object.fromEntries(list.map((item) => [item, true])));
	return Object.keys(require_main.sortedByKey(require_anchors.mergeKeys(tables, require_anchors.pickOrTheirs)));
}
// node_modules/node-diff3/dist/js/diff3.mjs
function LCS(buffer1, buffer2) {
	let prefixEnd = {
		buffer1index: -1,
		buffer2index: -1,
		chain: null
	};
	const maxPrefix = Math.min(buffer1.length, buffer2.length);
	for (let p = 0; p < maxPrefix && buffer1[p] === buffer2[p]; p++) prefixEnd = {
		buffer1index: p,
		buffer2index: p,
		chain: prefixEnd
	};
	const prefixLength = prefixEnd.buffer1index + 1;
	const SMALL_CLASS = 16;
	const equivalenceClasses = new Map();
	const largeClasses = [];
	for (let j = prefixLength; j < buffer2.length; j++) {
		const item = buffer2[j];
		const indices = equivalenceClasses.get(item);
		if (indices) {
			indices.push(j);
			if (indices.length === 17) largeClasses.push(indices);
		} else equivalenceClasses.set(item, [j]);
	}
	const taken = new Uint8Array(buffer2.length);
	const slotOf = new Int32Array(buffer2.length).fill(-1);
	const slotStart = new Map();
	let slotCount = 0;
	for (const indices of largeClasses) {
		slotStart.set(indices, slotCount);
		for (let k = 0; k < indices.length; k++) slotOf[indices[k]] = slotCount + k;
		slotCount += indices.length;
	}
	let size = 1;
	while (size < slotCount) size <<= 1;
	const free = new Int32Array(2 * size);
	free.fill(1, size, size + slotCount);
	for (let k = size - 1; k > 0; k--) free[k] = free[2 * k] + free[2 * k + 1];
	function nextFreeSlot(slot) {
		if (slot >= slotCount) return -1;
		let k = slot + size;
		while (free[k] === 0) {
			while (k & 1) k >>= 1;
			if (k === 0) return -1;
			k++;
		}
		while (k < size) k = free[2 * k] ? 2 * k : 2 * k + 1;
		return k - size;
	}
	function setTaken(j, isTaken) {
		taken[j] = isTaken ? 1 : 0;
		const slot = slotOf[j];
		if (slot < 0) return;
		const delta = isTaken ? -1 : 1;
		for (let k = slot + size; k > 0; k >>= 1) free[k] += delta;
	}
	function setCandidate(r, c) {
		const old = candidates[r];
		if (old === c) return;
		if (old) setTaken(old.buffer2index, false);
		setTaken(c.buffer2index, true);
		candidates[r] = c;
	}
	const candidates = [prefixEnd];
	for (let i = prefixLength; i < buffer1.length; i++) {
		const item = buffer1[i];
		const indices = equivalenceClasses.get(item);
		if (!indices) continue;
		const start = indices.length > SMALL_CLASS ? slotStart.get(indices) : -1;
		let r = 0;
		let c = candidates[0];
		let k = 0;
		while (true) {
			const after = candidates[r].buffer2index;
			let lo = k;
			let hi = indices.length;
			while (lo < hi) {
				const mid = lo + hi >>> 1;
				if (indices[mid] <= after) lo = mid + 1;
				else hi = mid;
			}
			if (start < 0) {
				while (lo < indices.length && taken[indices[lo]]) lo++;
				if (lo === indices.length) break;
				k = lo;
			} else {
				const slot = nextFreeSlot(start + lo);
				if (slot === -1 || slot >= start + indices.length) break;
				k = slot - start;
			}
			const j = indices[k];
			lo = r + 1;
			hi = candidates.length;
			while (lo < hi) {
				const mid = lo + hi >>> 1;
				if (candidates[mid].buffer2index < j) lo = mid + 1;
				else hi = mid;
			}
			const s = lo - 1;
			const newCandidate = {
				buffer1index: i,
				buffer2index: j,
				chain: candidates[s]
			};
			setCandidate(r, c);
			r = s + 1;
			c = newCandidate;
			if (r === candidates.length) break;
			k++;
		}
		setCandidate(r, c);
	}
	return candidates[candidates.length - 1];
}
function diffIndices(buffer1, buffer2) {
	const lcs = LCS(buffer1, buffer2);
	const result = [];
	let tail1 = buffer1.length;
	let tail2 = buffer2.length;
	for (let candidate = lcs; candidate !== null; candidate = candidate.chain) {
		const mismatchLength1 = tail1 - candidate.buffer1index - 1;
		const mismatchLength2 = tail2 - candidate.buffer2index - 1;
		tail1 = candidate.buffer1index;
		tail2 = candidate.buffer2index;
		if (mismatchLength1 || mismatchLength2) result.push({
			buffer1: [tail1 + 1, mismatchLength1],
			buffer1Content: buffer1.slice(tail1 + 1, tail1 + 1 + mismatchLength1),
			buffer2: [tail2 + 1, mismatchLength2],
			buffer2Content: buffer2.slice(tail2 + 1, tail2 + 1 + mismatchLength2)
		});
	}
	result.reverse();
	return result;
}
function diff3MergeRegions(a, o, b) {
	const hunks = [];
	function addHunk(h, ab) {
		hunks.push({
			ab,
			oStart: h.buffer1[0],
			oLength: h.buffer1[1],
			abStart: h.buffer2[0],
			abLength: h.buffer2[1]
		});
	}
	diffIndices(o, a).forEach((item) => addHunk(item, "a"));
	diffIndices(o, b).forEach((item) => addHunk(item, "b"));
	hunks.sort((x, y) => x.oStart - y.oStart);
	const results = [];
	let currOffset = 0;
	function advanceTo(endOffset) {
		if (endOffset > currOffset) {
			results.push({
				stable: true,
				buffer: "o",
				bufferStart: currOffset,
				bufferLength: endOffset - currOffset,
				bufferContent: o.slice(currOffset, endOffset)
			});
			currOffset = endOffset;
		}
	}
	let hunkIndex = 0;
	while (hunkIndex < hunks.length) {
		const hunk = hunks[hunkIndex++];
		const regionStart = hunk.oStart;
		let regionEnd = hunk.oStart + hunk.oLength;
		const regionHunks = [hunk];
		advanceTo(regionStart);
		while (hunkIndex < hunks.length) {
			const nextHunk = hunks[hunkIndex];
			const nextHunkStart = nextHunk.oStart;
			if (nextHunkStart > regionEnd) break;
			regionEnd = Math.max(regionEnd, nextHunkStart + nextHunk.oLength);
			regionHunks.push(nextHunk);
			hunkIndex++;
		}
		if (regionHunks.length === 1) {
			if (hunk.abLength > 0) {
				const buffer = hunk.ab === "a" ? a : b;
				results.push({
					stable: true,
					buffer: hunk.ab,
					bufferStart: hunk.abStart,
					bufferLength: hunk.abLength,
					bufferContent: buffer.slice(hunk.abStart, hunk.abStart + hunk.abLength)
				});
			}
		} else {
			const bounds = {
				a: [
					a.length,
					-1,
					o.length,
					-1
				],
				b: [
					b.length,
					-1,
					o.length,
					-1
				]
			};
			for (const regionHunk of regionHunks) {
				const oStart = regionHunk.oStart;
				const oEnd = oStart + regionHunk.oLength;
				const abStart = regionHunk.abStart;
				const abEnd = abStart + regionHunk.abLength;
				const bound = bounds[regionHunk.ab];
				bound[0] = Math.min(abStart, bound[0]);
				bound[1] = Math.max(abEnd, bound[1]);
				bound[2] = Math.min(oStart, bound[2]);
				bound[3] = Math.max(oEnd, bound[3]);
			}
			const aStart = bounds.a[0] + (regionStart - bounds.a[2]);
			const aEnd = bounds.a[1] + (regionEnd - bounds.a[3]);
			const bStart = bounds.b[0] + (regionStart - bounds.b[2]);
			const bEnd = bounds.b[1] + (regionEnd - bounds.b[3]);
			results.push({
				stable: false,
				aStart,
				aLength: aEnd - aStart,
				aContent: a.slice(aStart, aEnd),
				oStart: regionStart,
				oLength: regionEnd - regionStart,
				oContent: o.slice(regionStart, regionEnd),
				bStart,
				bLength: bEnd - bStart,
				bContent: b.slice(bStart, bEnd)
			});
		}
		currOffset = regionEnd;
	}
	advanceTo(o.length);
	return results;
}
function pushAll(target, items) {
	for (const item of items) target.push(item);
}
function toArray(buffer, separator) {
	return typeof buffer === "string" ? buffer.split(separator) : buffer;
}
function diff3Merge(a, o, b, options) {
	const opts = {
		excludeFalseConflicts: true,
		stringSeparator: /\s+/,
		...options
	};
	const regions = diff3MergeRegions(toArray(a, opts.stringSeparator), toArray(o, opts.stringSeparator), toArray(b, opts.stringSeparator));
	const results = [];
	let okBuffer = [];
	function flushOk() {
		if (okBuffer.length) results.push({ ok: okBuffer });
		okBuffer = [];
	}
	function isFalseConflict(a, b) {
		if (a.length !== b.length) return false;
		for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
		return true;
	}
	regions.forEach((region) => {
		if (region.stable) pushAll(okBuffer, region.bufferContent);
		else if (opts.excludeFalseConflicts && isFalseConflict(region.aContent, region.bContent)) pushAll(okBuffer, region.aContent);
		else {
			flushOk();
			results.push({ conflict: {
				a: region.aContent,
				aIndex: region.aStart,
				o: region.oContent,
				oIndex: region.oStart,
				b: region.bContent,
				bIndex: region.bStart
			} });
		}
	});
	flushOk();
	return results;
}
// src/publish/merge/entities.ts
const FRONT_MATTER = /^(?:\xEF\xBB\xBF)?---\n.*?\n---(?=\n|$)/s;
const MODIFIED = /(?<=^last_modified:).*/m;
const CREATED = /(?<=^created_date:).*/m;
function mergeEntity(sides) {
	if (!sides[1] || !sides[2]) return require_anchors.CONFLICT;
	const texts = require_anchors.mapSides(sides, (bytes) => decodeText(bytes).replaceAll("\r\n", "\n"));
	const [base, ours, theirs] = require_anchors.mapSides(texts, (text) => setStamp(text, MODIFIED, ""));
	if (!sides[0]) return setStamp(ours, CREATED, "") === setStamp(theirs, CREATED, "") ? sides[2] : require_anchors.CONFLICT;
	const regions = diff3Merge(ours.split("\n"), base.split("\n"), theirs.split("\n"));
	if (regions.some((region) => region.conflict)) return require_anchors.CONFLICT;
	const merged = regions.flatMap((region) => region.ok ?? []).join("\n");
	if (countRepeats(merged) > Math.max(countRepeats(ours), countRepeats(theirs))) return require_anchors.CONFLICT;
	const stamps = texts.slice(1).map((text) => MODIFIED.exec(readFrontMatter(text))?.[0] ?? "");
	return encodeText(setStamp(merged, MODIFIED, stamps.sort()[1] ?? ""), sides);
}
const readFrontMatter = (text) => FRONT_MATTER.exec(text)?.[0] ?? "";
const setStamp = (text, field, stamp) => text.replace(FRONT_MATTER, (matter) => matter.replace(field, () => stamp));
function countRepeats(text) {
	const names = [...readFrontMatter(text).match(/^[\w-]+:/gm) ?? [], ...text.match(/^## .*/gm) ?? []];
	return names.length - new Set(names).size;
}
function mergeChangelog(sides) {
	const [base, ours, theirs] = require_anchors.mapSides(sides, (bytes) => decodeText(bytes).split(/\r?\n/).filter(Boolean));
	const known = new Set([...base, ...theirs]);
	const added = ours.filter((line) => !known.has(line));
	if (added.length === 0) return sides[2];
	const entries = [...theirs, ...added].map((line) => ({
		line,
		time: readTime(line)
	}));
	const oldest = entries.slice(theirs.length).reduce((least, { time }) => Math.min(least, time || least), 1e400);
	const start = entries.findIndex(({ time }, index) => time > oldest || index === theirs.length);
	return encodeText([...entries.slice(0, start), ...entries.slice(start).sort((a, b) => a.time - b.time)].map(({ line }) => `${line}\n`).join(""), sides);
}
function readTime(line) {
	try {
		return Date.parse(JSON.parse(line).ts) || 0;
	} catch {
		return 0;
	}
}
const decodeText = (bytes) => Buffer.from(bytes ?? []).toString("latin1");
function encodeText(text, sides) {
	const usesCrlf = require_anchors.pickOrTheirs(require_anchors.mapSides(sides, (bytes) => decodeText(bytes).includes("\r\n")));
	return Buffer.from(usesCrlf ? text.replaceAll("\n", "\r\n") : text, "latin1");
}
// src/publish/merge/files.ts
const MEM_FILE = /^(|.*\/)\.memstead\/(?:anchors\.json|config\.json|changes\.jsonl)$/s;
const ADVANCE_STORE = /(?:^|\/)\.memstead\/state\/advance\/(.+)\.json$/s;
function mergeFiles(base, ours, theirs, synced = {}) {
	const merge = {
		sides: [
			base,
			ours,
			theirs
		],
		files: new Map(),
		conflicts: new Set()
	};
	const paths = require_anchors.listKeys([...merge.sides, synced]);
	for (const path of paths) if (path.endsWith(".md")) mergeFile(merge, path, mergeEntity);
	else if (MEM_FILE.test(path) && path.endsWith(".jsonl")) mergeFile(merge, path, mergeChangelog);
	else if (!MEM_FILE.test(path) && !ADVANCE_STORE.test(path)) mergeFile(merge, path, () => require_anchors.CONFLICT);
	const mems = [...groupEntities(paths)].map(([folder, entities]) => mergeMem(merge, folder, entities));
	for (const path of paths) {
		const binding = ADVANCE_STORE.exec(path)?.[1];
		if (!binding) continue;
		mergeAdvanceStore(merge, path, binding, mems.find(({ baselines }) => require_anchors.listKeys(baselines).some((key) => key.startsWith(`${binding}/`))), synced[path] ?? {});
	}
	const kept = [...merge.files].filter((entry) => entry[1] !== void 0);
	return {
		files: Object.fromEntries(kept),
		conflicts: [...merge.conflicts].sort()
	};
}
function groupEntities(paths) {
	const groups = [...new Set(paths.flatMap((path) => MEM_FILE.exec(path)?.[1] ?? []))].sort((a, b) => b.length - a.length).map((folder) => [folder, []]);
	for (const path of paths) if (path.endsWith(".md")) groups.find(([folder]) => path.startsWith(folder))?.[1].push(path);
	return new Map(groups);
}
function mergeFile(merge, path, mergeBoth) {
	const sides = require_anchors.readBytes(merge, path);
	const picked = require_anchors.pickChange(sides);
	const merged = picked === require_anchors.CONFLICT ? mergeBoth(sides) : picked;
	if (merged === require_anchors.CONFLICT) require_anchors.keepTheirs(merge, path);
	else merge.files.set(path, merged);
}
function mergeMem(merge, folder, entities) {
	const [anchorsPath, configPath] = [`${folder}.memstead/anchors.json`, `${folder}.memstead/config.json`];
	const artifacts = require_anchors.mergeAnchors(merge, anchorsPath, folder, entities);
	const hasConflict = artifacts.length > 0 || entities.some((path) => merge.conflicts.has(path));
	const baselines = mergeConfig(merge, configPath, hasConflict);
	const [before, , after] = require_anchors.readBytes(merge, configPath);
	if (before && !after) for (const path of [
		...entities,
		anchorsPath,
		configPath,
		`${folder}.memstead/changes.jsonl`
	]) {
		const [base, ours, theirs] = require_anchors.readBytes(merge, path);
		if ((0, node_util.isDeepStrictEqual)(ours, base) || (0, node_util.isDeepStrictEqual)(ours, theirs)) merge.files.set(path, theirs);
		else require_anchors.keepTheirs(merge, path);
	}
	return {
		...baselines,
		needsReview: hasConflict ? require_anchors.matchArtifacts(artifacts) : void 0
	};
}
exports.mergeFiles = mergeFiles;
